package quiver.worldgen;

import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;

/**
 * Takes a set of tiles apart into its pockets, the pieces that are connected by straight steps. It floods a word at a
 * time, and a word waits on the stack at most once, so memory is fixed by the size of the map.
 */
final class Pockets {
    /** The pocket last taken. */
    final BitGrid pocket;

    private final BitGrid rest;
    private final int[] pocketWords;
    private int pocketWordCount;

    /** Tiles of the pocket whose neighbours have not been looked at, and a stack of the words that have any. */
    private final long[] unspread;

    private final int[] stack;
    private int depth;
    private int firstWordLeft;

    Pockets(int width, int height) {
        pocket = new BitGrid(width, height);
        rest = new BitGrid(width, height);
        unspread = new long[rest.words.length];
        pocketWords = new int[rest.words.length];
        stack = new int[rest.words.length];
    }

    void begin(BitGrid tiles) {
        rest.copy(tiles);
        firstWordLeft = 0;
    }

    /** The first tile in reading order that has not been taken, or {@link Tile#NONE}. */
    int next() {
        for (; firstWordLeft < rest.words.length; firstWordLeft++) {
            if (rest.words[firstWordLeft] != 0) {
                return rest.tileOf(firstWordLeft, Long.numberOfTrailingZeros(rest.words[firstWordLeft]));
            }
        }
        return Tile.NONE;
    }

    /** Takes the pocket that holds a tile, and returns its size, which is 0 if it has been taken before. */
    int take(int tile) {
        while (pocketWordCount > 0) {
            pocket.words[pocketWords[--pocketWordCount]] = 0;
        }
        int size = 0;
        reach(rest.wordOf(Tile.x(tile), Tile.y(tile)), 1L << Tile.x(tile));
        while (depth > 0) {
            int word = stack[--depth];
            long tiles = unspread[word];
            unspread[word] = 0;
            size += Long.bitCount(tiles);
            reach(word - 1, tiles << (Long.SIZE - 1));
            reach(word + 1, tiles >>> (Long.SIZE - 1));
            reach(word - rest.stride, tiles);
            reach(word + rest.stride, tiles);
        }
        return size;
    }

    /**
     * Returns a tile of the largest pocket of a set, the first of them in a tie, or {@link Tile#NONE}. Pockets of fewer
     * than {@code least} tiles do not count, and their tiles are given to the visitor.
     */
    int findLargest(BitGrid tiles, int least, TileVisitor tooSmall) {
        begin(tiles);
        int largest = Tile.NONE;
        int largestSize = 0;
        for (int tile = next(); tile != Tile.NONE; tile = next()) {
            int size = take(tile);
            if (size < least) {
                forEachTile(tooSmall);
            } else if (size > largestSize) {
                largest = tile;
                largestSize = size;
            }
        }
        return largest;
    }

    /** Visits the tiles of the pocket last taken. */
    void forEachTile(TileVisitor visitor) {
        for (int i = 0; i < pocketWordCount; i++) {
            int first = pocket.tileOf(pocketWords[i], 0);
            for (long tiles = pocket.words[pocketWords[i]]; tiles != 0; tiles &= tiles - 1) {
                visitor.visit(Tile.x(first) + Long.numberOfTrailingZeros(tiles), Tile.y(first));
            }
        }
    }

    private void reach(int word, long tiles) {
        if (word < 0 || word >= unspread.length || (tiles & rest.words[word]) == 0) {
            return;
        }
        long runs = runsHolding(tiles & rest.words[word], rest.words[word]);
        rest.words[word] &= ~runs;
        if (pocket.words[word] == 0) {
            pocketWords[pocketWordCount++] = word;
        }
        pocket.words[word] |= runs;
        if (unspread[word] == 0) {
            stack[depth++] = word;
        }
        unspread[word] |= runs;
    }

    /** The runs of open bits that hold a seed. A carry spreads the seeds up, and doubling shifts spread them down. */
    private static long runsHolding(long seeds, long open) {
        long runs = (((open + seeds) ^ open) & open) | seeds;
        for (int shift = 1; shift < Long.SIZE; shift <<= 1) {
            runs |= open & runs >>> shift;
            open &= open >>> shift;
        }
        return runs;
    }
}
