package quiver.bench.tiles;

/** On a random tile: the trap, otherwise an object, otherwise a creature. */
public class PriorityQuery extends OneTileWork {
    @Override
    long batch(Occupants occupants) {
        return occupants.priorityQueries();
    }
}
