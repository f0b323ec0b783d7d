package quiver.worldgen;

import quiver.tiles.Tile;

/** The eight ways to lay a drawing down. Mirroring swaps left and right, and comes before turning. Right is clockwise. */
public enum Orientation {
    AS_DRAWN(false, false, false),
    TURNED_RIGHT(true, true, false),
    TURNED_AROUND(false, true, true),
    TURNED_LEFT(true, false, true),
    MIRRORED(false, true, false),
    MIRRORED_TURNED_RIGHT(true, true, true),
    MIRRORED_TURNED_AROUND(false, false, true),
    MIRRORED_TURNED_LEFT(true, false, false);

    // Each is a swap of the axes, and then a flip along each.
    final boolean swapsAxes;
    private final boolean flipsX;
    private final boolean flipsY;

    Orientation(boolean swapsAxes, boolean flipsX, boolean flipsY) {
        this.swapsAxes = swapsAxes;
        this.flipsX = flipsX;
        this.flipsY = flipsY;
    }

    /** Where a tile of a drawing of this size goes, from the new top left corner. */
    int apply(int x, int y, int width, int height) {
        return swapsAxes ? flip(y, x, height, width) : flip(x, y, width, height);
    }

    private int flip(int x, int y, int width, int height) {
        return Tile.of(flipsX ? width - 1 - x : x, flipsY ? height - 1 - y : y);
    }
}
