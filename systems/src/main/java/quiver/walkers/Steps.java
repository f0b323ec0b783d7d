package quiver.walkers;

import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.tiles.Tile;

/** Steps between neighbouring tiles, numbered as the bits of {@link WalkMap#stepMask}, and their costs as whole numbers. */
final class Steps {
    static final int COUNT = 9;
    static final int STAY = 4;

    /** The cost of a straight step onto a tile that costs 1, and also of waiting once. */
    static final int UNIT = 256;

    private static final int DIAGONAL_UNIT = 362;

    private static final int ROW = Tile.of(0, 1);
    private static final int[] OFFSETS = {-ROW - 1, -ROW, -ROW + 1, -1, 0, 1, ROW - 1, ROW, ROW + 1};

    private Steps() {}

    static int dx(int step) {
        return (short) OFFSETS[step];
    }

    static int dy(int step) {
        return (OFFSETS[step] + 1) >> 16;
    }

    static int opposite(int step) {
        return COUNT - 1 - step;
    }

    /** The step from one tile to another, or {@link #STAY} if they are not neighbours. */
    static int between(int from, int to) {
        int dx = Tile.x(to) - Tile.x(from);
        int dy = Tile.y(to) - Tile.y(from);
        return Math.abs(dx) > 1 || Math.abs(dy) > 1 ? STAY : dy * 3 + dx + STAY;
    }

    static int after(int tile, int step) {
        return tile + OFFSETS[step];
    }

    static int allowed(WalkMap map, int tile) {
        return map.stepMask(Tile.x(tile), Tile.y(tile));
    }

    static boolean has(int mask, int step) {
        return (mask >> step & 1) != 0;
    }

    static int cost(WalkMap map, int step, int to) {
        return map.cost(Tile.x(to), Tile.y(to)) * (step % 2 == 0 ? diagonalCost(map) : UNIT);
    }

    /** What the walk between two tiles would cost on open ground. */
    static int leastCost(int diagonalCost, int from, int to) {
        int dx = Math.abs(Tile.x(to) - Tile.x(from));
        int dy = Math.abs(Tile.y(to) - Tile.y(from));
        return Math.abs(dx - dy) * UNIT + Math.min(dx, dy) * diagonalCost;
    }

    /** How many steps of a king lie between two tiles. */
    static int apart(int tile, int other) {
        return Math.max(Math.abs(Tile.x(tile) - Tile.x(other)), Math.abs(Tile.y(tile) - Tile.y(other)));
    }

    /** Whether two squares, given by their top left tiles and sides, have a tile in common. */
    static boolean overlap(int tile, int size, int other, int otherSize) {
        int dx = Tile.x(other) - Tile.x(tile);
        int dy = Tile.y(other) - Tile.y(tile);
        return dx < size && dy < size && -dx < otherSize && -dy < otherSize;
    }

    static int diagonalCost(WalkMap map) {
        if (map.moves() == Moves.FOUR_WAY) {
            return 2 * UNIT;
        }
        return map.rule().hasEqualDiagonals() ? UNIT : DIAGONAL_UNIT;
    }
}
