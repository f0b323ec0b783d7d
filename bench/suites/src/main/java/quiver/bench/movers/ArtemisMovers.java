package quiver.bench.movers;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;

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

    final <C extends Component> Extra extra(Class<C> type, ObjIntConsumer<C> fill, ToIntFunction<C> value) {
        ComponentMapper<C> mapper = world.getMapper(type);
        return new Extra() {
            @Override
            public void add(int slot) {
                fill.accept(mapper.create(entities[slot]), slot);
            }

            @Override
            public void remove(int slot) {
                mapper.remove(entities[slot]);
            }

            @Override
            public int valueOf(int slot) {
                return mapper.has(entities[slot]) ? value.applyAsInt(mapper.get(entities[slot])) : 0;
            }
        };
    }
}
