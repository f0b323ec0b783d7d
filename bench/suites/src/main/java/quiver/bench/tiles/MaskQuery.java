package quiver.bench.tiles;

/** The first creature or trap on a random tile. */
public class MaskQuery extends OneTileWork {
    @Override
    long batch(Occupants occupants) {
        return occupants.maskQueries();
    }
}
