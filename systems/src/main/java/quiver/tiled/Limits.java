package quiver.tiled;

import quiver.tiles.Tile;

/** What is left of the limits that one map shares with all the files it refers to. */
final class Limits {
    static final int MAX_DEPTH = 128;
    static final int MAX_REFERENCE_DEPTH = 16;
    static final long MAX_BYTES = 512L << 20;
    static final int MAX_VALUES = 4_000_000;
    static final int MAX_XML_NAMES = 10_000;
    static final int MAX_LAYER_CELLS = Tile.MAX_SIDE * Tile.MAX_SIDE;
    static final long MAX_CELLS = 4L * MAX_LAYER_CELLS;

    /** In characters, for one value and for all of them. Cells do not count. */
    static final int MAX_VALUE_LENGTH = 1 << 23;

    static final int MAX_TEXT = 1 << 25;

    /** The decoded base64 of one layer in JSON, which has to be kept until the layer's size is known. */
    static final int MAX_JSON_BASE64_BYTES = 128 << 20;

    /**
     * A value takes about 150 bytes while a map is read. So once a file has shown this many, its values are counted in
     * a pass that keeps none, and one with too many is refused before it fills the heap.
     */
    static final int VALUES_KEPT_UNCOUNTED = 400_000;

    /** The greatest magnitude of a position or a size, which keeps sums of them within an int. */
    static final int MAX_COORDINATE = 1 << 24;

    /** Early versions of Tiled let a layer reach past its map. */
    private static final int CELLS_BEYOND_THE_MAP = 1 << 20;

    private long bytes;
    private int values;
    private long text;
    private long cells;

    static void checkDepth(int depth, Origin origin) {
        if (depth > MAX_DEPTH) {
            throw origin.error("this is nested more than " + MAX_DEPTH + " deep");
        }
    }

    /** Refuses a layer that is far larger than its map, unless that is infinite. */
    static void checkLayerFits(Node map, Node layer, long cells, Origin origin) {
        if (cells > CELLS_BEYOND_THE_MAP && !map.flag("infinite", false)) {
            int width = map.size("width", Tile.MAX_SIDE);
            int height = map.size("height", Tile.MAX_SIDE);
            if (cells > (long) width * height + CELLS_BEYOND_THE_MAP) {
                String size = map.has("width") && map.has("height") ? "only " + width + "x" + height : "far smaller";
                throw origin.error(EncodedCells.subject(layer) + " declares " + cells + " cells, but the map is " + size
                        + ". Give the layer the size of the map, or make the map infinite");
            }
        }
    }

    static void checkValues(long count, Origin origin) {
        if (count > MAX_VALUES) {
            throw origin.error("there are too many objects, tiles, points or properties. A map can hold at most "
                    + MAX_VALUES + " elements and values, besides its cells");
        }
    }

    static TiledException layerTooLarge(Origin origin) {
        return origin.error("a layer or a chunk can hold at most " + Tile.MAX_SIDE + "x" + Tile.MAX_SIDE
                + " cells, and this one holds more");
    }

    void spendBytes(long count, Origin origin) {
        bytes += count;
        if (bytes > MAX_BYTES) {
            throw origin.error("a map and its files can be at most " + (MAX_BYTES >> 20) + " MiB in all");
        }
    }

    int values() {
        return values;
    }

    void spendValues(int count, Origin origin) {
        values += count;
        checkValues(values, origin);
    }

    void spendText(int length, Origin origin) {
        text += length;
        if (text > MAX_TEXT) {
            throw origin.error("there is too much text. A map can hold at most " + MAX_TEXT
                    + " characters of names, values and embedded images");
        }
    }

    void spendCells(long count, Origin origin) {
        cells += count;
        if (cells > MAX_CELLS) {
            throw origin.error("a map's layers can declare at most " + MAX_CELLS + " cells in all");
        }
    }
}
