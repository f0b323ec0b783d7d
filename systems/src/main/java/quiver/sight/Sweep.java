package quiver.sight;

import it.unimi.dsi.fastutil.HashCommon;
import quiver.internal.tiles.BitLines;
import quiver.tiles.TileSet;

/**
 * Casts two opposite quadrants beyond the near field: north and south across rows, or west and east across columns.
 *
 * <p>A sector is a fan of unblocked rays, kept as its two slopes and the depth of the next line that it crosses. It is
 * followed from line to line, lighting the tiles under it, until it meets an opaque one. Each run of transparent tiles on
 * that line then joins a queue as a narrower sector.
 */
final class Sweep {
    /** The longs of a sector in the queue: its start, its end, its depth, and one that makes a power of two. */
    private static final int SECTOR = 4;

    static final int FIRST_DEPTH = Shadows.DEPTH + 1;
    private static final int DEPTHS_MEASURED_AT_ONCE = 16;

    private final int lineCount;
    private final DiagonalGaps gaps;
    private final LitLines lit;
    private long[] queue = {};
    private int tail;
    private long[] halfTileByDepth = {};

    // How far the range extends to each side, for the depths that the last radius and range have been asked about.
    private int[] halfWidthByDepth = {};
    private int measured;
    private int radius = -1;
    private Range range = Range.CIRCLE;

    // The viewer, the quadrant, and how far the light in it has spread.
    private int viewerLine;
    private int viewer;
    private int direction;
    private int lastDepth;
    private int deepest;
    private int lowestWord;
    private int highestWord;

    Sweep(boolean linesAreColumns, int lineCount, int lineLength, DiagonalGaps gaps) {
        this.lineCount = lineCount;
        this.gaps = gaps;
        lit = new LitLines(linesAreColumns, lineCount, lineLength);
    }

    void makeRoom(int radius) {
        if (radius < FIRST_DEPTH) {
            return;
        }
        lit.makeRoom(radius);
        int depths = Math.min(radius, lineCount) + 1;
        if (halfTileByDepth.length < depths) {
            halfTileByDepth = new long[depths];
            for (int depth = 1; depth < depths; depth++) {
                halfTileByDepth[depth] = Slopes.halfTileAt(depth);
            }
            halfWidthByDepth = new int[depths];
            measured = Shadows.DEPTH;
            // Sectors never overlap, and between two lies a shadow at least a tile wide.
            queue = new long[HashCommon.nextPowerOfTwo(SECTOR * (2 * depths + 4))];
        }
    }

    /** Starts a view. */
    void open(int viewerLine, int viewer, int radius, Range range) {
        if (radius != this.radius || range != this.range) {
            makeRoom(radius);
            this.radius = radius;
            this.range = range;
            measured = Shadows.DEPTH;
        }
        this.viewerLine = viewerLine;
        this.viewer = viewer;
        lit.open(viewer, radius);
    }

    /**
     * Adds one quadrant to the view, given the fans that leave the near field there, as {@link Shadows} numbers them.
     *
     * @param before those on the side of lesser positions
     */
    void cast(BitLines transparent, int direction, long before, long after, TileSet view) {
        lastDepth = Math.min(radius, direction < 0 ? viewerLine : lineCount - 1 - viewerLine);
        if ((before | after) == 0 || lastDepth < FIRST_DEPTH) {
            return;
        }
        this.direction = direction;
        deepest = FIRST_DEPTH;
        lowestWord = 0;
        highestWord = 0;
        seed(before, after);
        for (int head = 0; head != tail; head += SECTOR) {
            int at = head & (queue.length - 1);
            follow(transparent, queue[at], queue[at + 1], (int) queue[at + 2]);
        }
        for (int word = lowestWord; word <= highestWord; word++) {
            lit.drain(word, viewerLine, direction, deepest, view);
        }
    }

    private void seed(long before, long after) {
        tail = 0;
        // The two fans beside the axis are always blocked together, so they make one sector or none.
        add(-slopeAt(~before), slopeAt(~after), FIRST_DEPTH, -(int) (after & 1));
        for (before &= before + 1; before != 0; before &= pastFirstRun(before)) {
            add(-slopeAt(pastFirstRun(before)), -slopeAt(before), FIRST_DEPTH, -1);
        }
        for (after &= after + 1; after != 0; after &= pastFirstRun(after)) {
            add(slopeAt(after), slopeAt(pastFirstRun(after)), FIRST_DEPTH, -1);
        }
    }

    /**
     * Follows a sector for as long as it stays inside one word and meets nothing, and leaves any other case to {@link
     * #crossWords}. Positions here count from that word's start.
     */
    private void follow(BitLines transparent, long start, long end, int depth) {
        if (depth > measured) {
            measureTo(Math.min(depth + DEPTHS_MEASURED_AT_ONCE, lastDepth));
        }
        int word = lit.wordOf(viewer + Slopes.columnAfter(depth * start));
        int axis = viewer - lit.startOf(word);
        long from = depth * start + axis * Slopes.ONE;
        long to = depth * end + axis * Slopes.ONE;
        int limit = gaps == DiagonalGaps.OPEN ? Math.min(lastDepth, measured) : 0;
        int viewersByte = transparent.byteOf(viewerLine, lit.startOf(word));
        int bytesPerDepth = direction * transparent.bytesPerLine();
        int index = lit.indexOf(0, word);
        boolean inRange = true;
        long under = 0;
        long walls = 0;
        for (; depth <= limit && walls == 0; depth++, from += start, to += end) {
            int first = Math.max(Slopes.columnAfter(from), axis - halfWidthByDepth[depth]);
            int last = Math.min(Slopes.columnBefore(to), axis + halfWidthByDepth[depth]);
            // The word's end tiles are left out, so that the centres are sure to be in it too.
            if (((first - 1) | (last - first) | (Long.SIZE - 2 - last)) < 0) {
                inRange = first <= last;
                break;
            }
            under = inWord(first, last);
            walls = under & ~transparent.wordAt(viewersByte + depth * bytesPerDepth);
            long centres = inWord(Math.max(Slopes.centreFrom(from), first), Math.min(Slopes.centreUpTo(to), last));
            lit.words[index + depth] |= walls | centres;
        }
        cover(word, depth - 1);
        if (walls != 0) {
            addRuns(start, end, depth - 1, -axis, under ^ walls);
        } else if (inRange && depth <= lastDepth) {
            crossWords(transparent, start, end, depth);
        }
    }

    /** Crosses one line with a sector of any width, under either rule for gaps. */
    private void crossWords(BitLines transparent, long start, long end, int depth) {
        measureTo(depth);
        int line = viewerLine + direction * depth;
        long from = depth * start + viewer * Slopes.ONE;
        long to = depth * end + viewer * Slopes.ONE;
        int first = Math.max(Slopes.columnAfter(from), viewer - halfWidthByDepth[depth]);
        int last = Math.min(Slopes.columnBefore(to), viewer + halfWidthByDepth[depth]);
        if (first > last) {
            return;
        }
        cover(lit.wordOf(first), depth);
        cover(lit.wordOf(last), depth);
        long floorsBefore = 0;
        for (int word = lit.wordOf(first); word <= lit.wordOf(last); word++) {
            int position = lit.startOf(word);
            long under = LitLines.between(first - position, last - position);
            long open = transparent.run(line, position);
            long sealed = gaps == DiagonalGaps.OPEN ? 0 : open & behindGaps(transparent, line, position, open);
            long floors = under & open & ~sealed;
            long centres = LitLines.between(Slopes.centreFrom(from) - position, Slopes.centreUpTo(to) - position);
            lit.words[lit.indexOf(depth, word)] |= (under & ~open) | (floors & centres);
            if (floorsBefore < 0 && (floors & 1) != 0 && depth < lastDepth) {
                // The last sector goes on in this word.
                long past = pastFirstRun(floors);
                queue[(tail - SECTOR + 1) & (queue.length - 1)] =
                        Slopes.lesser(end, edgeBefore(position - viewer, past, depth));
                addRuns(start, end, depth, position - viewer, floors & past);
            } else {
                addRuns(start, end, depth, position - viewer, floors);
            }
            floorsBefore = floors;
        }
    }

    /** Adds the part of a sector that passes each run of floors, in a word that starts at this column. */
    private void addRuns(long start, long end, int depth, int column, long floors) {
        floors &= (depth - lastDepth) >> 31;
        do {
            long past = pastFirstRun(floors);
            add(
                    Slopes.greater(start, edgeBefore(column, floors, depth)),
                    Slopes.lesser(end, edgeBefore(column, past, depth)),
                    depth + 1,
                    (int) ((floors | -floors) >> 63));
            floors &= past;
        } while (floors != 0);
    }

    /** Writing a sector and keeping it only if a mask is all ones saves a branch that cannot be predicted. */
    private void add(long start, long end, int depth, int keep) {
        int at = tail & (queue.length - 1);
        queue[at] = start;
        queue[at + 1] = end;
        queue[at + 2] = depth;
        tail += SECTOR & keep;
    }

    private void cover(int word, int depth) {
        lowestWord = Math.min(lowestWord, word);
        highestWord = Math.max(highestWord, word);
        deepest = Math.max(deepest, depth);
    }

    private void measureTo(int depth) {
        while (measured < depth) {
            measured++;
            halfWidthByDepth[measured] = range.halfWidth(radius, measured);
        }
    }

    /** The slope through the edge before the lowest of some tiles, in a word that starts at this column. */
    private long edgeBefore(int column, long tiles, int depth) {
        return Slopes.edgeBefore(column + Long.numberOfTrailingZeros(tiles), halfTileByDepth[depth]);
    }

    /** The tiles of a word whose two neighbours towards the viewer are opaque. */
    private long behindGaps(BitLines transparent, int line, int position, long open) {
        long openAfter = open >>> 1 | (transparent.get(line, position + Long.SIZE) ? Long.MIN_VALUE : 0);
        long openBefore = open << 1 | (transparent.get(line, position - 1) ? 1 : 0);
        long beside = (~openAfter & ~LitLines.bitsFrom(viewer - position))
                | (~openBefore & LitLines.bitsFrom(viewer + 1 - position));
        return beside & ~transparent.run(line - direction, position);
    }

    /** The bits from one to another, or none if the last is just before the first. Both must be in the word. */
    private static long inWord(int firstBit, int lastBit) {
        return (2L << lastBit) - (1L << firstBit);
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
