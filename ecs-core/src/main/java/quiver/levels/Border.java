package quiver.levels;

import java.util.stream.IntStream;
import quiver.actions.ActionQueue;
import quiver.internal.world.moving.PlannedMove;
import quiver.world.Move;
import quiver.world.Portable;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/** The service through which a level's world reports who leaves it, by a move or by a despawn. */
final class Border implements WorldService, Portable {
    private final transient Deaths deaths;
    private int capacity;

    Border(Deaths deaths) {
        this.deaths = deaths;
    }

    /** The sorted handles of all the entities in a level's world. */
    static long[] residentsOf(QuiverWorld world) {
        return IntStream.range(0, world.service(Border.class).capacity)
                .filter(world::isAlive)
                .mapToLong(world::handle)
                .sorted()
                .toArray();
    }

    @Override
    public void attach(QuiverWorld world) {
        world.trackCapacity(ids -> capacity = ids);
        world.onDespawn(entity -> deaths.despawning(world, entity));
        ActionQueue actions = world.getSystem(ActionQueue.class);
        if (actions != null) {
            actions.indexByTarget();
        }
    }

    @Override
    public void pack(Move move) {
        ((PlannedMove) move).onWatch(deaths::watch);
    }
}
