package quiver.sight;

import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.BitLines;
import quiver.tiles.Terrain;
import quiver.tiles.TileSet;

/**
 * Casts the two opposite quadrants that cross the same lines: north and south over rows, or west and east over columns.
 *
 * <p>A sector is a fan of unblocked rays, kept as its two slopes. Crossing a line lights the tiles under it, a word at a
 * time, and leaves a narrower sector for each run of transparent ones. All of a quadrant's sectors cross a line
 * together, in order along it, so they share its words and the processor overlaps them.
 */
final class Sweep {
    private final BitLines transparent;
    private final boolean linesAreColumns;
    private final int lineCount;
    private final int lineLength;
    private final LitLines lit;

    // Each sector is a start slope followed by an end slope.
    private long[] sectors = new long[0];
    private long[] survivors = new long[0];
    private long[] halfTileByDepth = new long[0];
    private int survived;
    private int viewerBit;
    private int lowestWord;
    private int highestWord;

    Sweep(Terrain terrain, boolean linesAreColumns, LitLines lit) {
        this.linesAreColumns = linesAreColumns;
        this.lit = lit;
        transparent = linesAreColumns
                ? BitLayer.of(terrain.sightLayer()).columns()
                : BitLayer.of(terrain.sightLayer()).rows();
        lineCount = linesAreColumns ? terrain.width() : terrain.height();
        lineLength = linesAreColumns ? terrain.height() : terrain.width();
    }

    /** Adds the viewer's tile and what it sees in both quadrants. */
    void cast(int line, int position, int radius, TileSet view) {
        makeRoom(radius);
        lit.open(line, position, radius);
        viewerBit = position - lit.firstPosition();
        lowestWord = 0;
        highestWord = 0;
        lit.light(line, 0, 1L << viewerBit);
        int firstLine = castQuadrant(line, -1, Math.min(radius, line), radius);
        int lastLine = castQuadrant(line, 1, Math.min(radius, lineCount - 1 - line), radius);
        for (int word = lowestWord; word <= highestWord; word++) {
            lit.drain(word, firstLine, lastLine, linesAreColumns, view);
        }
    }

    /** Returns the last line that it crossed. */
    private int castQuadrant(int line, int direction, int maxDepth, int radius) {
        survivors[0] = -Slopes.ONE;
        survivors[1] = Slopes.ONE;
        survived = 2;
        for (int depth = 1; survived > 0 && depth <= maxDepth; depth++) {
            line += direction;
            crossLine(line, depth, (int) Math.sqrt(radius * radius - depth * depth));
        }
        return line;
    }

    private void crossLine(int line, int depth, int halfWidth) {
        long[] arriving = survivors;
        int count = survived;
        survivors = sectors;
        sectors = arriving;
        survived = 0;
        int first = viewerBit + Slopes.columnAfter(depth * arriving[0]);
        int last = viewerBit + Slopes.columnBefore(depth * arriving[count - 1]);
        if ((first | last) >>> 6 == 0) {
            crossWord(line, 0, depth, inDisc(0, halfWidth), 0, count);
        } else {
            crossWords(line, depth, count, halfWidth, first >> 6, last >> 6);
        }
    }

    /** Cuts a sector that straddles two words at the edge between them, and joins what survives on both sides. */
    private void crossWords(int line, int depth, int count, int halfWidth, int firstWord, int lastWord) {
        lowestWord = Math.min(lowestWord, firstWord);
        highestWord = Math.max(highestWord, lastWord);
        int from = 0;
        for (int word = firstWord; word <= lastWord; word++) {
            int nextWordsColumn = (word + 1) * Long.SIZE - viewerBit;
            int to = from;
            while (to < count && Slopes.columnAfter(depth * sectors[to]) < nextWordsColumn) {
                to += 2;
            }
            if (to == from) {
                continue;
            }
            long end = sectors[to - 1];
            long edge = Slopes.edgeBefore(nextWordsColumn, halfTileByDepth[depth]);
            sectors[to - 1] = Slopes.lesser(end, edge);
            crossWordAndJoin(line, word, depth, inDisc(word, halfWidth), from, to);
            from = to;
            if (Slopes.columnBefore(depth * end) >= nextWordsColumn) {
                from -= 2;
                sectors[from] = edge;
                sectors[from + 1] = end;
            }
        }
    }

    private void crossWordAndJoin(int line, int word, int depth, long disc, int from, int to) {
        boolean runGoesOn =
                survived > 0 && survivors[survived - 1] == sectors[from] && (transparentIn(line, word) & disc & 1) != 0;
        if (runGoesOn) {
            survived -= 2;
        }
        int run = survived;
        long runStart = survivors[run];
        crossWord(line, word, depth, disc, from, to);
        if (runGoesOn) {
            survivors[run] = runStart;
        }
    }

    /** Lights the opaque tiles under these sectors, and the transparent ones whose centres they hold. */
    private void crossWord(int line, int word, int depth, long disc, int from, int to) {
        long open = transparentIn(line, word) & disc;
        int bitOfViewer = viewerBit - word * Long.SIZE;
        long halfTile = halfTileByDepth[depth];
        long edgeOfWord = Slopes.edgeBefore(-bitOfViewer, halfTile);
        long tile = 2 * halfTile;
        long litTiles = 0;
        int written = survived;
        do {
            long start = sectors[from];
            long end = sectors[from + 1];
            // Where the sector meets the line, in tiles from the centre of the word's first.
            long startsAt = depth * (start - edgeOfWord) - Slopes.HALF;
            long endsAt = depth * (end - edgeOfWord) - Slopes.HALF;
            int first = Slopes.columnAfter(startsAt);
            int last = Slopes.columnBefore(endsAt);
            long under = between(first, last);
            long floors = open & under;
            litTiles |= (under ^ floors) | trimmed(first, last, Slopes.centreFrom(startsAt), Slopes.centreUpTo(endsAt));
            // Writing before knowing whether there is a run saves a branch that cannot be predicted.
            do {
                long pastRun = floors + Long.lowestOneBit(floors);
                survivors[written] = Slopes.greater(start, edgeOfWord + tile * Long.numberOfTrailingZeros(floors));
                survivors[written + 1] = Slopes.lesser(end, edgeOfWord + tile * Long.numberOfTrailingZeros(pastRun));
                written += 2 * oneUnlessZero(floors);
                floors &= pastRun;
            } while (floors != 0);
            from += 2;
        } while (from != to);
        survived = written;
        lit.light(line, word, litTiles & disc);
    }

    private long transparentIn(int line, int word) {
        return transparent.run(line, lit.firstPosition() + word * Long.SIZE);
    }

    private long inDisc(int word, int halfWidth) {
        int centre = viewerBit - word * Long.SIZE;
        return LitLines.bitsFrom(centre - halfWidth) & ~LitLines.bitsFrom(centre + halfWidth + 1);
    }

    void makeRoom(int radius) {
        lit.makeRoom(radius, lineCount, lineLength);
        int depth = Math.min(radius, lineCount);
        if (halfTileByDepth.length > depth) {
            return;
        }
        halfTileByDepth = new long[depth + 1];
        for (int i = 1; i <= depth; i++) {
            halfTileByDepth[i] = Slopes.halfTileAt(i);
        }
        // Shadows are over a tile wide, so no two sectors share a tile. One more is for the write that is not kept.
        sectors = new long[2 * (2 * depth + 2)];
        survivors = new long[sectors.length];
    }

    private static long between(int firstBit, int lastBit) {
        return (2L << lastBit) - (1L << firstBit);
    }

    /** A range of bits with at most one taken off each end, which may put that end outside the word. */
    private static long trimmed(int firstBit, int lastBit, int newFirst, int newLast) {
        return ((long) (2 - lastBit + newLast) << lastBit) - ((long) (1 - firstBit + newFirst) << firstBit);
    }

    private static int oneUnlessZero(long bits) {
        return (int) ((bits | -bits) >>> 63);
    }
}
