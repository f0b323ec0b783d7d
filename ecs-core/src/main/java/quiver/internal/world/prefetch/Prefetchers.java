package quiver.internal.world.prefetch;

import com.artemis.Component;
import com.artemis.utils.Bag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import quiver.internal.parallel.SafeToRead;
import quiver.world.Packed;
import quiver.world.Prefetcher;

/**
 * Everything in a world that can be prefetched: each column, component and array by id, and parts of the map. A {@link
 * PrefetchTuner} chooses among them for one loop. Every world has it as a service.
 */
@SafeToRead
public final class Prefetchers {
    private final List<Prefetcher> all = new ArrayList<>();
    private final IntSupplier entityCount;

    public Prefetchers(IntSupplier entityCount) {
        this.entityCount = entityCount;
    }

    /** Adds one after those that read what its addresses come from. */
    public void add(Prefetcher prefetcher) {
        all.add(prefetcher);
    }

    /** A tuner for one loop on one thread. */
    public PrefetchTuner newTuner() {
        return new PrefetchTuner(this, System::nanoTime);
    }

    public boolean outgrowsCache() {
        return entityCount.getAsInt() > Prefetcher.ENTITIES_IN_CACHE;
    }

    /** Reads some entities' components. Testing an object's class is the one way to read it that suits every class. */
    public static long prefetchComponents(Bag<Component> components, int[] entities, int count) {
        Object[] byEntity = components.getData();
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += entities[i] < byEntity.length && byEntity[entities[i]] instanceof Packed ? 1 : 0;
        }
        return sum;
    }

    int count() {
        return all.size();
    }

    Prefetcher get(int index) {
        return all.get(index);
    }
}
