package quiver.sight;

import it.unimi.dsi.fastutil.longs.LongArrays;
import quiver.internal.tiles.BitLines;

/**
 * Casts one quadrant beyond the near field: north or south across rows, or west or east across columns.
 *
 * <p>A sector is a fan of unblocked rays, kept as its two slopes. It is followed outwards a line at a time, and lights
 * the tiles under it. Where some are opaque, it leaves a narrower sector for each run of transparent ones.
 */
final class Sweep {
    /** A sector that covers more tiles of a line is cut in two, so that one read holds them all. */
    private static final int WIDEST = BitLines.RUN_LENGTH - 1;

    /** The longs of a pending sector: its start, its end and its next depth. */
    private static final int SECTOR = 3;

    private final boolean linesAreColumns;
    private final int lineCount;
    private final int lineLength;
    private final LitBlocks lit;
    private long[] pending = {};
    private long[] halfTileByDepth = {};
    private int size;

    // The cast in progress.
    private int viewerLine;
    private int viewerPosition;
    private int radius;
    private Range range = Range.CIRCLE;
    private boolean closesGaps;

    // The columns and the depth that the quadrant has reached.
    private int least;
    private int greatest;
    private int deepest;

    Sweep(boolean linesAreColumns, int lineCount, int lineLength, LitBlocks lit) {
        this.linesAreColumns = linesAreColumns;
        this.lineCount = lineCount;
        this.lineLength = lineLength;
        this.lit = lit;
    }

    void makeRoom(int radius) {
        int depth = Math.min(radius, lineCount);
        if (halfTileByDepth.length <= depth) {
            halfTileByDepth = new long[depth + 1];
            for (int i = 1; i <= depth; i++) {
                halfTileByDepth[i] = Slopes.halfTileAt(i);
            }
            // Pending sectors never overlap, and between two lies a shadow at least a tile wide, or a rare cut.
            pending = LongArrays.ensureCapacity(pending, SECTOR * (3 * depth + Long.SIZE));
        }
    }

    void open(int line, int position, int radius, Range range, DiagonalGaps gaps) {
        makeRoom(radius);
        viewerLine = line;
        viewerPosition = position;
        this.radius = radius;
        this.range = range;
        closesGaps = gaps == DiagonalGaps.CLOSED;
    }

    /**
     * Follows the fans that leave the near field in one direction, as {@link Shadows} numbers them.
     *
     * @param fansBefore those on the side of lesser positions
     */
    void cast(BitLines transparent, int direction, long fansBefore, long fansAfter) {
        int lastDepth = Math.min(radius, direction < 0 ? viewerLine : lineCount - 1 - viewerLine);
        if (lastDepth <= Shadows.DEPTH) {
            return;
        }
        if ((fansBefore & fansAfter & 1) != 0) {
            push(-slopeAt(~fansBefore), slopeAt(~fansAfter), Shadows.DEPTH + 1);
            fansBefore &= fansBefore + 1;
            fansAfter &= fansAfter + 1;
        }
        for (; fansBefore != 0; fansBefore &= pastFirstRun(fansBefore)) {
            push(-slopeAt(pastFirstRun(fansBefore)), -slopeAt(fansBefore), Shadows.DEPTH + 1);
        }
        for (; fansAfter != 0; fansAfter &= pastFirstRun(fansAfter)) {
            push(slopeAt(fansAfter), slopeAt(pastFirstRun(fansAfter)), Shadows.DEPTH + 1);
        }
        least = 0;
        greatest = 0;
        deepest = 0;
        while (size > 0) {
            size -= SECTOR;
            follow(transparent, direction, lastDepth, pending[size], pending[size + 1], (int) pending[size + 2]);
        }
        cover(viewerLine + direction * deepest, least, greatest);
    }

    private void follow(BitLines transparent, int direction, int lastDepth, long start, long end, int depth) {
        for (; depth <= lastDepth; depth++) {
            int halfWidth = range.halfWidth(radius, depth);
            int first = Math.max(Slopes.columnAfter(depth * start), -Math.min(halfWidth, viewerPosition));
            int last = Math.min(Slopes.columnBefore(depth * end), Math.min(halfWidth, lineLength - 1 - viewerPosition));
            if (first > last) {
                return;
            }
            if (last - first >= WIDEST) {
                last = first + WIDEST / 2;
                long cut = Slopes.edgeBefore(last + 1, halfTileByDepth[depth]);
                push(cut, end, depth);
                end = cut;
            }
            int line = viewerLine + direction * depth;
            long under = (2L << (last - first)) - 1;
            long floors = transparent.run(line, viewerPosition + first) & under;
            long seen = (under ^ floors) | centres(depth * start, depth * end, first, last);
            if (closesGaps) {
                long sealed = floors & behindGaps(transparent, line, direction, first);
                floors &= ~sealed;
                seen &= ~sealed;
            }
            lit.light(linesAreColumns, line, viewerPosition + first, seen);
            least = Math.min(least, first);
            greatest = Math.max(greatest, last);
            deepest = Math.max(deepest, depth);
            if (floors != under) {
                if (floors == 0) {
                    return;
                }
                long tile = 2 * halfTileByDepth[depth];
                long edge = Slopes.edgeBefore(first, halfTileByDepth[depth]);
                while (true) {
                    long past = pastFirstRun(floors);
                    long runStart = Slopes.greater(start, edge + tile * Long.numberOfTrailingZeros(floors));
                    long runEnd = Slopes.lesser(end, edge + tile * Long.numberOfTrailingZeros(past));
                    floors &= past;
                    if (floors == 0) {
                        start = runStart;
                        end = runEnd;
                        break;
                    }
                    push(runStart, runEnd, depth + 1);
                }
            }
        }
    }

    /** Of the tiles from the first to the last, those whose centres lie between two crossings. */
    private static long centres(long from, long to, int first, int last) {
        int skipped = Math.max(Slopes.centreFrom(from) - first, 0);
        int count = Math.min(Slopes.centreUpTo(to), last) - first + 1;
        return ((1L << count) - 1) & -1L << skipped;
    }

    /** The tiles from a column on whose two neighbours towards the viewer are opaque. */
    private long behindGaps(BitLines transparent, int line, int direction, int first) {
        int position = viewerPosition + first;
        long beforeAxis = (1L << Math.min(Math.max(-first, 0), WIDEST)) - 1;
        long afterAxis = -1L << Math.min(Math.max(1 - first, 0), WIDEST);
        long beside = (~transparent.run(line, position + 1) & beforeAxis)
                | (~transparent.run(line, position - 1) & afterAxis);
        return beside & ~transparent.run(line - direction, position);
    }

    private void cover(int line, int first, int last) {
        if (linesAreColumns) {
            lit.cover(line, viewerPosition + first);
            lit.cover(line, viewerPosition + last);
        } else {
            lit.cover(viewerPosition + first, line);
            lit.cover(viewerPosition + last, line);
        }
    }

    private void push(long start, long end, int depth) {
        pending[size] = start;
        pending[size + 1] = end;
        pending[size + 2] = depth;
        size += SECTOR;
    }

    /** The slope at which the lowest of these fans starts, or the diagonal if there is none. */
    private static long slopeAt(long fans) {
        return Shadows.slopeBefore(Long.numberOfTrailingZeros(fans));
    }

    /** Clears the lowest run of ones, and sets the bit after it. */
    private static long pastFirstRun(long bits) {
        return bits + Long.lowestOneBit(bits);
    }
}
