package quiver.paths;

/**
 * Says which walkable tiles to keep off, such as those where a creature stands. Keep one in a field: a lambda that
 * captures variables allocates each time it is evaluated.
 *
 * <p>An occupied tile never blocks a corner. For a large creature, the test is given the top left tile, and must say
 * whether anyone else is in the square that starts there.
 *
 * <p>Even a short trip may ask about far tiles. So in a {@link quiver.index.StepRule}, call the tiles beyond {@link
 * quiver.index.Crowd#FARTHEST_LOOK} free without asking the tile index, which would refuse.
 */
@FunctionalInterface
public interface Occupancy {
    /** Every tile is free. */
    Occupancy NONE = (x, y) -> false;

    /**
     * Asked only about walkable tiles, perhaps more than once. With no work limit those can be far from the route, and
     * which they are depends on the map's preparation. It must not change the terrain or start a search.
     */
    boolean isOccupied(int x, int y);
}
