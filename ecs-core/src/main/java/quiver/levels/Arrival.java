package quiver.levels;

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
}
