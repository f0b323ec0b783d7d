package quiver.hunt;

import quiver.tiles.Tile;

/** The eight directions, numbered clockwise from east. */
final class Compass {
    static final int DIRECTIONS = 8;

    private static final int[] DX = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final int[] DY = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] BY_OFFSET = {5, 6, 7, 4, 0, 0, 3, 2, 1};

    private Compass() {}

    static int dx(int direction) {
        return DX[direction];
    }

    static int dy(int direction) {
        return DY[direction];
    }

    /** The direction of a step from one tile to its neighbour. */
    static int between(int from, int to) {
        return BY_OFFSET[3 * (Tile.y(to) - Tile.y(from) + 1) + Tile.x(to) - Tile.x(from) + 1];
    }

    /** Turned by this many eighths, clockwise if positive. */
    static int turned(int direction, int eighths) {
        return (direction + eighths) & (DIRECTIONS - 1);
    }
}
