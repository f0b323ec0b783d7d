package quiver.tiles;

/**
 * The eight directions as numbers, which fit three bits. The even ones are straight. Nothing allocates.
 *
 * <pre>
 * 5 6 7
 * 4 . 0
 * 3 2 1
 * </pre>
 */
public final class Compass {
    public static final int DIRECTIONS = 8;

    /** The direction from a tile to itself. */
    public static final int NONE = -1;

    private static final int[] DX = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final int[] DY = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] BY_OFFSET = {5, 6, 7, 4, NONE, 0, 3, 2, 1};

    private Compass() {}

    public static int dx(int direction) {
        return DX[direction];
    }

    public static int dy(int direction) {
        return DY[direction];
    }

    /** The {@link Tile} next to one in a direction, which may be off the map. For {@link #NONE} it is the same tile. */
    public static int step(int tile, int direction) {
        if (direction == NONE || tile == Tile.NONE) {
            return tile;
        }
        return Tile.of(Tile.x(tile) + DX[direction], Tile.y(tile) + DY[direction]);
    }

    /** The step from one {@link Tile} that comes nearer to another on each axis where they differ. */
    public static int between(int from, int to) {
        int dx = Integer.signum(Tile.x(to) - Tile.x(from));
        int dy = Integer.signum(Tile.y(to) - Tile.y(from));
        return BY_OFFSET[3 * (dy + 1) + dx + 1];
    }

    /** Turned by this many eighths, clockwise if positive. */
    public static int turned(int direction, int eighths) {
        return (direction + eighths) & (DIRECTIONS - 1);
    }
}
