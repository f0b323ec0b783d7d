package quiver.sight;

import it.unimi.dsi.fastutil.HashCommon;
import quiver.internal.tiles.BitLines;

/**
 * Casts two opposite quadrants beyond the near field: north and south across rows, or west and east across columns.
 *
 * <p>A sector is a fan of unblocked rays, kept as its two slopes and the next line that it crosses. Crossing lights the
 * tiles under it, and leaves a sector for each run of transparent ones. Sectors take turns in a queue, so the processor
 * overlaps them, and a crossing has no branch that depends on where a sector ends.
 */
final class Sweep {
    /** A sector that covers more tiles of a line is cut in two, so that one read holds them all. */
    private static final int WIDEST = BitLines.RUN_LENGTH - 1;

    /** The longs of a sector in the queue: its start, its end, and its line as an offset from the viewer's. */
    private static final int SECTOR = 4;

    private final boolean linesAreColumns;
    private final int lineCount;
    private final int lineLength;
    private final LitBlocks lit;
    private long[] queue = new long[SECTOR];
    private long[] halfTileByDepth = {};
    private int seeded;

    // How far the range extends to each side, for the depths that the last radius and range have been asked about.
    private int[] halfWidthByDepth = {};
    private int measured;
    private int radius;
    private Range range = Range.CIRCLE;

    Sweep(boolean linesAreColumns, int lineCount, int lineLength, LitBlocks lit) {
        this.linesAreColumns = linesAreColumns;
        this.lineCount = lineCount;
        this.lineLength = lineLength;
        this.lit = lit;
    }

    void makeRoom(int radius) {
        int depths = Math.max(Math.min(radius, lineCount), Shadows.DEPTH) + 2;
        if (halfTileByDepth.length < depths) {
            halfTileByDepth = new long[depths];
            for (int depth = 1; depth < depths; depth++) {
                halfTileByDepth[depth] = Slopes.halfTileAt(depth);
            }
            halfWidthByDepth = new int[depths];
            measured = 0;
            // Sectors never overlap, and between two lies a shadow at least a tile wide, or a rare cut.
            queue = new long[HashCommon.nextPowerOfTwo(SECTOR * (5 * depths + Long.SIZE))];
        }
    }

    /** Starts a cast. */
    void open(int radius, Range range) {
        makeRoom(radius);
        seeded = 0;
        if (radius != this.radius || range != this.range) {
            this.radius = radius;
            this.range = range;
            measured = 0;
        }
    }

    /**
     * Adds the fans that leave the near field in one direction, as {@link Shadows} numbers them.
     *
     * @param before those on the side of lesser positions
     */
    void add(int direction, long before, long after) {
        int offset = direction * (Shadows.DEPTH + 1);
        // The two fans beside the axis are always blocked together, so they make one sector or none.
        put(seeded, -slopeAt(~before), slopeAt(~after), offset);
        int tail = seeded + SECTOR * (int) (after & 1);
        for (before &= before + 1; before != 0; before &= pastFirstRun(before)) {
            tail = put(tail, -slopeAt(pastFirstRun(before)), -slopeAt(before), offset);
        }
        for (after &= after + 1; after != 0; after &= pastFirstRun(after)) {
            tail = put(tail, slopeAt(after), slopeAt(pastFirstRun(after)), offset);
        }
        seeded = tail;
    }

    /** Follows the sectors until all have ended. */
    void cast(BitLines transparent, int viewerLine, int viewer, DiagonalGaps gaps) {
        long[] queue = this.queue;
        int wrap = queue.length - 1;
        int least = 0;
        int greatest = 0;
        int firstLine = viewerLine;
        int lastLine = viewerLine;
        for (int head = 0, tail = seeded; head != tail; head += SECTOR) {
            long start = queue[head & wrap];
            long end = queue[(head + 1) & wrap];
            int offset = (int) queue[(head + 2) & wrap];
            int direction = offset >> 31 | 1;
            int depth = offset * direction;
            int line = viewerLine + offset;
            int halfWidth = depth <= measured ? halfWidthByDepth[depth] : measureTo(depth);
            long from = depth * start;
            long to = depth * end;
            int first = Math.max(Slopes.columnAfter(from), Math.max(-halfWidth, -viewer));
            int last = Math.min(Slopes.columnBefore(to), Math.min(halfWidth, lineLength - 1 - viewer));
            if (((last - first) | line | (lineCount - 1 - line)) < 0) {
                continue;
            }
            long halfTile = halfTileByDepth[depth];
            if (last - first >= WIDEST) {
                last = first + WIDEST / 2;
                tail = put(tail, Slopes.edgeBefore(last + 1, halfTile), end, offset);
            }
            long under = (2L << (last - first)) - 1;
            long floors = transparent.run(line, viewer + first) & under;
            long seen = (under ^ floors) | centres(from, to, first, last);
            if (gaps == DiagonalGaps.CLOSED) {
                long sealed = floors & behindGaps(transparent, line, direction, viewer, first);
                floors &= ~sealed;
                seen &= ~sealed;
            }
            lit.light(linesAreColumns, line, viewer + first, seen);
            least = Math.min(least, first);
            greatest = Math.max(greatest, last);
            firstLine = Math.min(firstLine, line);
            lastLine = Math.max(lastLine, line);

            // Writing before knowing whether there is a run saves a branch that cannot be predicted.
            long edge = Slopes.edgeBefore(first, halfTile);
            floors &= (depth - radius) >> 31;
            do {
                long past = pastFirstRun(floors);
                queue[tail & wrap] = Slopes.greater(start, edge + 2 * halfTile * Long.numberOfTrailingZeros(floors));
                queue[(tail + 1) & wrap] = Slopes.lesser(end, edge + 2 * halfTile * Long.numberOfTrailingZeros(past));
                queue[(tail + 2) & wrap] = (long) offset + direction;
                tail += SECTOR & (int) (-floors >> 63);
                floors &= past;
            } while (floors != 0);
        }
        lit.cover(linesAreColumns, firstLine, viewer + least);
        lit.cover(linesAreColumns, lastLine, viewer + greatest);
    }

    private int measureTo(int depth) {
        while (measured < depth) {
            measured++;
            halfWidthByDepth[measured] = range.halfWidth(radius, measured);
        }
        return halfWidthByDepth[depth];
    }

    /** Returns the place after it. */
    private int put(int place, long start, long end, int offset) {
        queue[place & (queue.length - 1)] = start;
        queue[(place + 1) & (queue.length - 1)] = end;
        queue[(place + 2) & (queue.length - 1)] = offset;
        return place + SECTOR;
    }

    /** Of the tiles from the first to the last, those whose centres lie between two crossings. */
    private static long centres(long from, long to, int first, int last) {
        int skipped = Math.max(Slopes.centreFrom(from) - first, 0);
        int count = Math.min(Slopes.centreUpTo(to), last) - first + 1;
        return ((1L << count) - 1) & -1L << skipped;
    }

    /** The tiles from a column on whose two neighbours towards the viewer are opaque. */
    private static long behindGaps(BitLines transparent, int line, int direction, int viewer, int first) {
        int position = viewer + first;
        long beforeAxis = (1L << Math.min(Math.max(-first, 0), WIDEST)) - 1;
        long afterAxis = -1L << Math.min(Math.max(1 - first, 0), WIDEST);
        long beside = (~transparent.run(line, position + 1) & beforeAxis)
                | (~transparent.run(line, position - 1) & afterAxis);
        return beside & ~transparent.run(line - direction, position);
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
