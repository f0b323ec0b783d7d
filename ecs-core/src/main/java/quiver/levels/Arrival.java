package quiver.levels;

import quiver.world.QuiverWorld;

/**
 * Receives each traveller, which comes to its new level off the map. After those who were named come the followers who
 * went along and lost their place by it, such as a pet that stood on the map. Contents stay in their holders.
 */
@FunctionalInterface
public interface Arrival {
    void receive(QuiverWorld world, int entity);

    /** Is called for each named traveller, by its id on the level that it is on, before anybody moves. Throw to refuse the trip. */
    default void check(QuiverWorld from, int entity, QuiverWorld to) {}

    /**
     * Puts each traveller on this tile of the level's {@code TileIndex}. A trip is refused if a named traveller has no kind
     * or does not fit there. A large follower is pushed in from the edge of the map as far as it needs.
     */
    static Arrival at(int x, int y) {
        return new TileArrival(map -> new TileArrival.Spot(x, y));
    }

    /**
     * Puts each traveller on the tile of an entity of these kinds, such as the stairs of a level that has not been generated
     * yet. Of several it takes the first in reading order. The trip is refused if there is none,
     * and as {@link #at} refuses it.
     */
    static Arrival on(long kinds) {
        return new TileArrival(map -> TileArrival.firstOf(kinds, map));
    }
}
