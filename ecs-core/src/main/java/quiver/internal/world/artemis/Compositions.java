package quiver.internal.world.artemis;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.Entity;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Which components each of Artemis' composition ids stands for, learnt from the first entity that is asked about. */
public final class Compositions {
    private static final int DEATHS_IN_CACHE = 1 << 13;

    private final World world;
    private final Bag<Composition> byId = new Bag<>(Composition.class);

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private int prefetched;

    public static final class Composition {
        public final BitVector types;
        public final ComponentMapper<?>[] mappers;

        Composition(BitVector types, ComponentMapper<?>[] mappers) {
            this.types = types;
            this.mappers = mappers;
        }

        public Stream<ComponentMapper<?>> lackingIn(Composition other) {
            return Stream.of(mappers)
                    .filter(mapper -> !other.types.get(mapper.getType().getIndex()));
        }
    }

    Compositions(World world) {
        this.world = world;
        // Artemis' id for having no components is 0.
        byId.set(0, new Composition(new BitVector(), new ComponentMapper<?>[0]));
    }

    public Composition of(int entity) {
        int id = world.compositionId(entity);
        Composition composition = byId.safeGet(id);
        if (composition == null) {
            composition = learn(world.getEntity(entity));
            byId.set(id, composition);
        }
        return composition;
    }

    /** A purge reads each component's class. Reading them first, in a loop that stores nothing, overlaps the misses. */
    void prefetchComponents(IntArrayList entities) {
        int pooled = 0;
        for (int i = 0; i < Math.min(entities.size(), DEATHS_IN_CACHE); i++) {
            int entity = entities.getInt(i);
            for (ComponentMapper<?> mapper : of(entity).mappers) {
                pooled += mapper.get(entity) instanceof PooledComponent ? 1 : 0;
            }
        }
        prefetched = pooled;
    }

    // Artemis shows the types of a composition only to an aspect, so one asks after each in turn.
    private Composition learn(Entity example) {
        BitVector present = new BitVector();
        List<ComponentMapper<?>> mappers = new ArrayList<>();
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        Aspect probe = Aspect.all().build(world);
        for (int type = 0; type < types.size(); type++) {
            probe.getAllSet().set(type);
            if (probe.isInterested(example)) {
                present.set(type);
                mappers.add(world.getMapper(types.get(type).getType()));
            }
            probe.getAllSet().clear(type);
        }
        return new Composition(present, mappers.toArray(ComponentMapper<?>[]::new));
    }
}
