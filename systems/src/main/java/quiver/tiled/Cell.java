package quiver.tiled;

/**
 * What a tile layer holds in each cell: a global tile id in the low 28 bits, with 0 for none, and four flags above
 * them. Nothing here allocates.
 */
public final class Cell {
    public static final int EMPTY = 0;

    public static final int FLIP_X = 1 << 31;
    public static final int FLIP_Y = 1 << 30;

    /** Swaps x and y, before the other flips. On a hexagonal map it turns the tile by 60 degrees instead. */
    public static final int FLIP_DIAGONAL = 1 << 29;

    /** Turns the tile by 120 degrees on a hexagonal map, and means nothing on others. */
    public static final int TURN_120 = 1 << 28;

    static final long MAX_UNSIGNED = 0xFFFF_FFFFL;

    private Cell() {}

    public static int gid(int cell) {
        return cell & (TURN_120 - 1);
    }

    /** All four flags. */
    public static int flags(int cell) {
        return cell ^ gid(cell);
    }

    /** The three flags that apply to square tiles. */
    public static int flips(int cell) {
        return cell & (FLIP_X | FLIP_Y | FLIP_DIAGONAL);
    }
}
