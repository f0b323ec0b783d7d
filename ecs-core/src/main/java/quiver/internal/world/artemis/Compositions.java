package quiver.internal.world.artemis;

import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Which components each of Artemis' composition ids stands for, and their mappers. */
public final class Compositions {
    private static final int DEATHS_IN_CACHE = 1 << 13;

    private final World world;
    private final ComponentStore components;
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

    Compositions(World world, ComponentStore components) {
        this.world = world;
        this.components = components;
    }

    public Composition of(int entity) {
        int id = world.compositionId(entity);
        Composition composition = byId.safeGet(id);
        if (composition == null) {
            composition = withMappers(components.typesOf(id));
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

    private Composition withMappers(BitVector types) {
        List<ComponentMapper<?>> mappers = new ArrayList<>();
        for (int type = types.nextSetBit(0); type >= 0; type = types.nextSetBit(type + 1)) {
            mappers.add(world.getMapper(components.getComponentTypes().get(type).getType()));
        }
        return new Composition(types, mappers.toArray(ComponentMapper<?>[]::new));
    }
}
