package quiver.levels;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.Supplier;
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
    private final transient Supplier<Ledger> ledger;
    private final transient LongArrayList displaced = new LongArrayList();
    private int capacity;

    Border(Deaths deaths, Supplier<Ledger> ledger) {
        this.deaths = deaths;
        this.ledger = ledger;
    }

    /** The sorted handles of all the entities in a level's world. */
    static long[] residentsOf(QuiverWorld world) {
        return IntStream.range(0, world.service(Border.class).capacity)
                .filter(world::isAlive)
                .mapToLong(world::handle)
                .sorted()
                .toArray();
    }

    /** The new handles of those who were on a tile or in a holder before the last move from a world, and are now nowhere. */
    static long[] displacedFrom(QuiverWorld world) {
        return world.service(Border.class).displaced.toLongArray();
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
        PlannedMove planned = (PlannedMove) move;
        planned.onWatch(deaths::watch);
        if (ledger.get().beganAsOneWorld) {
            planned.keepOldHandles();
        }
        displaced.clear();
        planned.onDisplaced(displaced::add);
    }
}
