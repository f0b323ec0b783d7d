package quiver.bench.movers;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import java.util.function.Function;

/** What pooled and plain Artemis components have in common: a presized world, an archetype and one system. */
abstract class ArtemisMovers extends Movers {
    final World world;
    final int[] entities;

    ArtemisMovers(int size, boolean moving, BaseSystem drift, Function<BaseSystem, World> worldWith) {
        world = worldWith.apply(drift);
        world.setDelta(STEP);
        drift.setEnabled(moving);
        entities = new int[size];
    }

    static World stockWorld(int capacity, BaseSystem system) {
        return new World(new WorldConfiguration().expectedEntityCount(capacity).setSystem(system));
    }

    @Override
    public final void frame() {
        world.process();
    }

    @Override
    final void despawn(int slot) {
        world.delete(entities[slot]);
    }
}
