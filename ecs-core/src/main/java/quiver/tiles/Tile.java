package quiver.tiles;

/** A tile's coordinates packed into one int, so that a tile can be returned or stored without allocating. */
public final class Tile {
    /** No tile. */
    public static final int NONE = -1;

    /** The greatest width and height of a map. */
    public static final int MAX_SIDE = 8192;

    private Tile() {}

    /**
     * Packs a tile. Packed tiles of a map sort in reading order. A coordinate below 0 or above 65,535 gives {@link #NONE},
     * so a tile off the map never turns into one on it.
     */
    public static int of(int x, int y) {
        return (x | y) >>> 16 == 0 ? y << 16 | x : NONE;
    }

    public static int x(int tile) {
        return tile & 0xFFFF;
    }

    public static int y(int tile) {
        return tile >>> 16;
    }

    /** Refuses a map size that Quiver does not support. */
    public static void checkMapSize(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException("A map must be from 1x1 to " + MAX_SIDE + "x" + MAX_SIDE + " tiles, not "
                    + width + "x" + height + ".");
        }
    }

    /** Whether x,y lies on a map of this size. */
    public static boolean isOnMap(int x, int y, int width, int height) {
        // One branch: the sign bit survives only if x and y are below their limits and neither is negative.
        return ((x - width) & (y - height) & ~(x | y)) < 0;
    }

    /** Refuses a tile that is not on a map of this size. */
    public static void checkOnMap(int x, int y, int width, int height) {
        if (!isOnMap(x, y, width, height)) {
            throw offMap(x, y, width, height);
        }
    }

    private static IllegalArgumentException offMap(int x, int y, int width, int height) {
        return new IllegalArgumentException("Tile " + x + "," + y + " is off the " + width + "x" + height + " map.");
    }
}
