package quiver.paths;

/** Picks out tiles for a {@link Goal}. Keep one in a field, since a lambda that captures variables allocates. */
@FunctionalInterface
public interface TileTest {
    /** Asked only about tiles of the map, perhaps more than once. It must not change the terrain or start a search. */
    boolean matches(int x, int y);
}
