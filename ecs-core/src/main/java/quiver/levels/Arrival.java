package quiver.levels;

import quiver.index.Hits;
import quiver.index.TileIndex;
import quiver.world.QuiverWorld;

/** Receives a traveller, which comes to its new level off the map. */
@FunctionalInterface
public interface Arrival {
    void receive(QuiverWorld world, int entity);

    /** Puts each traveller on this tile of the level's {@link TileIndex}. */
    static Arrival at(int x, int y) {
        return (world, entity) -> world.service(TileIndex.class).move(entity, x, y);
    }

    /**
     * Puts each traveller on the tile of an entity of these kinds, such as the stairs of a level that has not been generated
     * yet. Of several it takes the first in reading order. If there is none, the traveller stays off the map, and the trip
     * throws.
     */
    static Arrival on(long kinds) {
        return (world, entity) -> {
            TileIndex tiles = world.service(TileIndex.class);
            int first = Integer.MAX_VALUE;
            try (Hits hits = tiles.all(kinds)) {
                while (hits.next()) {
                    first = Math.min(first, tiles.tile(hits.entity()));
                }
            }
            if (first == Integer.MAX_VALUE) {
                throw new IllegalStateException("The level has no entity of the kinds 0x" + Long.toHexString(kinds)
                        + " to arrive on. Spawn one in LevelFactory.populate.");
            }
            tiles.move(entity, first);
        };
    }
}
