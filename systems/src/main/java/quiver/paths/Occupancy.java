package quiver.paths;

/**
 * Says which walkable tiles to keep off, such as those where a creature stands. Keep one in a field: a lambda that
 * captures variables allocates each time it is evaluated.
 */
@FunctionalInterface
public interface Occupancy {
    /** Every tile is free. */
    Occupancy NONE = (x, y) -> false;

    /** Asked only about walkable tiles, perhaps more than once. It must not change the terrain or start a search. */
    boolean isOccupied(int x, int y);
}
