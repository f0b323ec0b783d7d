package quiver.worldgen;

import quiver.tiles.Compass;

/** The four tiles that share a side with one. */
final class Sides {
    static final int COUNT = 4;

    private Sides() {}

    static int dx(int side) {
        return Compass.dx(2 * side);
    }

    static int dy(int side) {
        return Compass.dy(2 * side);
    }

    static boolean any(int x, int y, TileFilter wanted) {
        return wanted.allows(x - 1, y) || wanted.allows(x + 1, y) || wanted.allows(x, y - 1) || wanted.allows(x, y + 1);
    }
}
