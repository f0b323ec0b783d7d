package quiver.sight;

import it.unimi.dsi.fastutil.HashCommon;
import quiver.tiles.BitLines;
import quiver.tiles.Terrain;
import quiver.tiles.TileSet;

/**
 * Casts the two opposite quadrants that cross the same lines: north and south over rows, or west and east over columns.
 *
 * <p>A sector is a fan of unblocked rays about to cross one line. Crossing lights the tiles under it, a word at a time,
 * and leaves a narrower sector for each run of transparent ones. Sectors wait in a queue, nearest first, so that
 * neighbours in the queue do not depend on each other and the processor overlaps them.
 */
final class Sweep {
    private final BitLines transparent;
    private final boolean linesAreColumns;
    private final int lineCount;
    private final int lineLength;
    private final LitLines lit;

    private long[] halfTileByDepth = new long[0];
    private long[] starts = new long[0];
    private long[] ends = new long[0];
    private int[] offsets = new int[0];
    private int viewerLine;
    private int viewerBit;
    private int lowestWord;
    private int highestWord;

    Sweep(Terrain terrain, boolean linesAreColumns, LitLines lit) {
        this.linesAreColumns = linesAreColumns;
        this.lit = lit;
        transparent = linesAreColumns
                ? terrain.sightLayer().columns()
                : terrain.sightLayer().rows();
        lineCount = linesAreColumns ? terrain.width() : terrain.height();
        lineLength = linesAreColumns ? terrain.height() : terrain.width();
    }

    /** Adds the viewer's tile and what it sees in both quadrants. */
    void cast(int line, int position, int radius, TileSet view) {
        makeRoom(Math.min(radius, lineCount));
        lit.open(line, position, radius, lineCount, lineLength);
        viewerLine = line;
        viewerBit = position - lit.firstPosition();
        lowestWord = 0;
        highestWord = 0;
        lit.light(line, 0, 1L << viewerBit);
        int depth = crossAll(radius);
        for (int word = lowestWord; word <= highestWord; word++) {
            lit.drain(word, line - depth, line + depth, linesAreColumns, view);
        }
    }

    /** Returns the greatest depth reached. */
    private int crossAll(int radius) {
        put(0, -1, -Slopes.ONE, Slopes.ONE);
        put(1, 1, -Slopes.ONE, Slopes.ONE);
        int depth = 0;
        for (int head = 0, tail = 2; head != tail; head++) {
            int offset = offsets[head & (offsets.length - 1)];
            depth = Math.abs(offset);
            if (depth > radius) {
                return radius;
            }
            long start = starts[head & (starts.length - 1)];
            long end = ends[head & (ends.length - 1)];
            int halfWidth = (int) Math.sqrt(radius * radius - depth * depth);
            int first = viewerBit + Math.max(Slopes.columnAfter(depth * start), -halfWidth);
            int last = viewerBit + Math.min(Slopes.columnBefore(depth * end), halfWidth);
            if ((first | last) >>> 6 == 0) {
                int firstCentre = viewerBit + Slopes.centreFrom(depth * start);
                int lastCentre = viewerBit + Slopes.centreUpTo(depth * end);
                long floors = crossWord(offset, 0, between(first, last), partIn(0, firstCentre, lastCentre));
                tail = enqueueRuns(tail, offset, 0, floors, start, end);
            } else {
                tail = crossWords(tail, offset, first, last, start, end);
            }
        }
        return depth;
    }

    private int crossWords(int tail, int offset, int first, int last, long start, long end) {
        int depth = Math.abs(offset);
        int firstCentre = viewerBit + Slopes.centreFrom(depth * start);
        int lastCentre = viewerBit + Slopes.centreUpTo(depth * end);
        long floorsBefore = 0;
        for (int word = first >> 6; word <= last >> 6 && first <= last; word++) {
            lowestWord = Math.min(lowestWord, word);
            highestWord = Math.max(highestWord, word);
            long floors = crossWord(offset, word, partIn(word, first, last), partIn(word, firstCentre, lastCentre));
            if (floorsBefore < 0 && (floors & 1) != 0) {
                // A run goes on from the word before: queue it again from the same start.
                tail--;
                long runStart = starts[tail & (starts.length - 1)];
                int runIndex = tail & (starts.length - 1);
                tail = enqueueRuns(tail, offset, word, floors, start, end);
                starts[runIndex] = runStart;
            } else {
                tail = enqueueRuns(tail, offset, word, floors, start, end);
            }
            floorsBefore = floors;
        }
        return tail;
    }

    /** Lights the opaque tiles under a sector and the transparent ones whose centres it holds. Returns the latter kind. */
    private long crossWord(int offset, int word, long under, long centres) {
        int line = viewerLine + offset;
        long floors = transparent.run(line, lit.firstPosition() + word * Long.SIZE) & under;
        lit.light(line, word, under & ~(floors & ~centres));
        return floors;
    }

    private int enqueueRuns(int tail, int offset, int word, long floors, long start, long end) {
        long halfTile = halfTileByDepth[Math.abs(offset)];
        int nextOffset = offset + (offset >> 31 | 1);
        int columnOfBitZero = word * Long.SIZE - viewerBit;
        do {
            long carried = floors + Long.lowestOneBit(floors);
            long runStart = Slopes.edgeBefore(columnOfBitZero + Long.numberOfTrailingZeros(floors), halfTile);
            long runEnd = Slopes.edgeBefore(columnOfBitZero + Long.numberOfTrailingZeros(carried), halfTile);
            put(tail, nextOffset, Slopes.greater(start, runStart), Slopes.lesser(end, runEnd));
            tail += oneUnlessZero(floors);
            floors &= carried;
        } while (floors != 0);
        return tail;
    }

    private void put(int index, int offset, long start, long end) {
        offsets[index & (offsets.length - 1)] = offset;
        starts[index & (starts.length - 1)] = start;
        ends[index & (ends.length - 1)] = end;
    }

    private void makeRoom(int depth) {
        if (halfTileByDepth.length > depth) {
            return;
        }
        halfTileByDepth = new long[depth + 1];
        for (int i = 1; i <= depth; i++) {
            halfTileByDepth[i] = Slopes.halfTileAt(i);
        }
        // Shadows at least a tile wide part the sectors, so each of two quadrants has few at each of two depths.
        int capacity = HashCommon.nextPowerOfTwo(4 * (2 * depth + 2));
        starts = new long[capacity];
        ends = new long[capacity];
        offsets = new int[capacity];
    }

    private static long between(int firstBit, int lastBit) {
        return (-1L << firstBit) & (-1L >>> ~lastBit);
    }

    private static long partIn(int word, int firstBit, int lastBit) {
        return LitLines.bitsFrom(firstBit - word * Long.SIZE) & ~LitLines.bitsFrom(lastBit + 1 - word * Long.SIZE);
    }

    private static int oneUnlessZero(long bits) {
        return (int) ((bits | -bits) >>> 63);
    }
}
