package quiver.bench.tiles;

/** A random entity steps to a neighbouring tile. */
public class Move extends OneTileWork {
    @Override
    long batch(Occupants occupants) {
        return occupants.moves();
    }
}
