package quiver.paths;

/**
 * Directions as the cells of a 3x3 square. A set of directions, or of walkable neighbours, has one bit for each.
 *
 * <pre>
 * 0 1 2
 * 3 4 5
 * 6 7 8
 * </pre>
 */
final class Directions {
    static final int COUNT = 9;
    static final int SETS = 1 << COUNT;
    static final int NONE = 4;
    static final int DIAGONALS = 0b101_000_101;

    // Each direction's offset plus one, in two bits.
    private static final int PACKED_DX = 0b10_01_00_10_01_00_10_01_00;
    private static final int PACKED_DY = 0b10_10_10_01_01_01_00_00_00;

    private Directions() {}

    static int of(int dx, int dy) {
        return dy * 3 + dx + NONE;
    }

    static int bit(int dx, int dy) {
        return 1 << of(dx, dy);
    }

    /** The set made of the three lowest bits of each row. */
    static int ofRows(long above, long middle, long below) {
        return (int) ((above & 7) | (middle & 7) << 3 | (below & 7) << 6);
    }

    static boolean has(int set, int dx, int dy) {
        return (set & bit(dx, dy)) != 0;
    }

    static int first(int set) {
        return Integer.numberOfTrailingZeros(set);
    }

    static int dx(int direction) {
        return (PACKED_DX >> (2 * direction) & 3) - 1;
    }

    static int dy(int direction) {
        return (PACKED_DY >> (2 * direction) & 3) - 1;
    }

    /** A direction's number among the eight that leave out the middle. */
    static int toOuter(int direction) {
        return direction - ((direction + 3) >> 3);
    }

    static int fromOuter(int outer) {
        return outer + (outer >> 2);
    }

    /** The set of directions that a set of outer numbers stands for. */
    static int fromOuterSet(int outer) {
        return (outer & 0x0F) | (outer & 0xF0) << 1;
    }

    static int oneIfDiagonal(int direction) {
        return DIAGONALS >> direction & 1;
    }

    /** The steps that can be taken from the middle of a square with these walkable tiles. */
    static int steps(Moves moves, int walkable) {
        int steps = 0;
        for (int direction = 0; direction < COUNT; direction++) {
            int corners = Integer.bitCount(walkable & (bit(dx(direction), 0) | bit(0, dy(direction))));
            if (direction != NONE && (oneIfDiagonal(direction) == 0 || moves.allowsDiagonal(corners))) {
                steps |= 1 << direction;
            }
        }
        return has(walkable, 0, 0) ? steps & walkable : 0;
    }
}
