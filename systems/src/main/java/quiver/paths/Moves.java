package quiver.paths;

/**
 * The steps that a walker may take. A straight step costs what the tile it enters costs, and a diagonal step √2 times
 * that. The two tiles that a diagonal step passes between are its corners; only terrain blocks a corner.
 */
public enum Moves {
    /** Straight steps only. */
    FOUR_WAY,
    /** Diagonal steps too, where both corners are walkable. */
    EIGHT_WAY,
    /** Diagonal steps too, where at least one corner is walkable. */
    EIGHT_WAY_CUTTING_CORNERS,
    /** Diagonal steps too, even between two walls. */
    EIGHT_WAY_SQUEEZING;

    boolean allowsDiagonal(int walkableCorners) {
        return switch (this) {
            case FOUR_WAY -> false;
            case EIGHT_WAY -> walkableCorners == 2;
            case EIGHT_WAY_CUTTING_CORNERS -> walkableCorners >= 1;
            case EIGHT_WAY_SQUEEZING -> true;
        };
    }
}
