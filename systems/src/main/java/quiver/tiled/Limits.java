package quiver.tiled;

import quiver.tiles.Tile;

/** What is left of the limits that one map shares with all the files it refers to. */
final class Limits {
    static final int MAX_DEPTH = 128;
    static final int MAX_REFERENCE_DEPTH = 16;
    static final long MAX_BYTES = 512L << 20;
    static final int MAX_VALUES = 4_000_000;
    static final long MAX_CELLS = 4L * Tile.MAX_SIDE * Tile.MAX_SIDE;

    /** The greatest magnitude of a position or a size, which keeps sums of them within an int. */
    static final int MAX_COORDINATE = 1 << 24;

    private long bytes;
    private int values;
    private long cells;

    static void checkDepth(int depth, Origin origin) {
        if (depth > MAX_DEPTH) {
            throw origin.error("this is nested more than " + MAX_DEPTH + " deep");
        }
    }

    void spendBytes(long count, Origin origin) {
        bytes += count;
        if (bytes > MAX_BYTES) {
            throw origin.error("a map and its files can be at most " + (MAX_BYTES >> 20) + " MiB in all");
        }
    }

    void spendValues(int count, Origin origin) {
        values += count;
        if (values > MAX_VALUES) {
            throw origin.error("a map can hold at most " + MAX_VALUES + " elements and values, besides its cells");
        }
    }

    void spendCells(long count, Origin origin) {
        cells += count;
        if (cells > MAX_CELLS) {
            throw origin.error("a map's layers can declare at most " + MAX_CELLS + " cells in all");
        }
    }
}
