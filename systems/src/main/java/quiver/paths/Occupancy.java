package quiver.paths;

/**
 * Says which walkable tiles to keep off, such as those where a creature stands. Keep one in a field: a lambda that
 * captures variables allocates each time it is evaluated.
 */
@FunctionalInterface
public interface Occupancy {
    /** Every tile is free. */
    Occupancy NONE = (x, y) -> false;

    /**
     * Asked only about walkable tiles, perhaps more than once. It must not change the terrain or start a search. For a large
     * walker x,y is the top left tile, and the answer is for the whole square, without the walker itself.
     */
    boolean isOccupied(int x, int y);
}
