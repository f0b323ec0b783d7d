package quiver.bench.tiles;

/** Every creature within 8 tiles of a random tile. */
public class RadiusQuery extends TileWork {
    @Override
    long batch(Occupants occupants) {
        return occupants.radiusQueries();
    }
}
