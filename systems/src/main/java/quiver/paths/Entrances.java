package quiver.paths;

import quiver.tiles.Tile;

/**
 * The nodes of a {@link CellGraph}, each packed into an int. An entrance is a tile on the side that two cells share, or an
 * end of a portal. A corner tile lies on four sides, so the last tile of a side is stored as the one before it, plus one.
 *
 * <pre>
 * bit 29: y + 1 | 28-16: y | 15: on a row | 14: on a column | 13: x + 1 | 12-0: x
 * </pre>
 */
final class Entrances {
    static final int ON_COLUMN = 1 << 14;
    static final int ON_ROW = 1 << 15;

    private static final int BITS = 13;
    private static final int COORDINATE = (1 << BITS) - 1;

    private Entrances() {}

    /** The entrance this far along the side that starts at x,y. */
    static int onSide(int x, int y, int axis, int position) {
        int offset = position < CellGraph.SIDE ? position : CellGraph.SIDE - 1 + (1 << BITS);
        return (Tile.of(x, y) + (axis == ON_COLUMN ? offset << Short.SIZE : offset)) | axis;
    }

    /** {@link #ON_COLUMN}, {@link #ON_ROW}, or 0 for the end of a portal, which is packed as its {@link Tile}. */
    static int axis(int entrance) {
        return entrance & (ON_COLUMN | ON_ROW);
    }

    static int x(int entrance) {
        return (entrance & COORDINATE) + (entrance >> BITS & 1);
    }

    static int y(int entrance) {
        return x(entrance >> Short.SIZE);
    }

    /** The column of the smallest cell that has this entrance on its top or left side, or inside it. */
    static int cellX(int entrance) {
        return (entrance & COORDINATE) >> CellGraph.SHIFT;
    }

    static int cellY(int entrance) {
        return cellX(entrance >> Short.SIZE);
    }
}
