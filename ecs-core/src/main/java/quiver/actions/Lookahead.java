package quiver.actions;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import quiver.internal.world.prefetch.PrefetchTuner;
import quiver.world.Prefetcher;

/** Prefetches for the targets of the actions that are about to fire: what a timeline was given, and what a tuner picks. */
final class Lookahead {
    private final int[] entities = new int[Prefetcher.BATCH];
    private final long[] targets = new long[Prefetcher.BATCH];
    private Prefetcher[] prefetchers = {};

    /** Null in a queue that has no world, and so no targets. */
    private @Nullable PrefetchTuner tuner;

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private long prefetched;

    void add(Prefetcher prefetcher) {
        prefetchers = Arrays.copyOf(prefetchers, prefetchers.length + 1);
        prefetchers[prefetchers.length - 1] = prefetcher;
    }

    void tuneWith(PrefetchTuner tuner) {
        this.tuner = tuner;
    }

    boolean isWorthwhile(ActionQueue queue) {
        return tuner != null && queue.entityCount() > Prefetcher.ENTITIES_IN_CACHE;
    }

    /** Prefetches for the front of a list, and returns how many of its actions may fire before the next call. */
    int cover(ActionLists lists, int list, ActionQueue queue) {
        if (tuner == null || !isWorthwhile(queue)) {
            return Integer.MAX_VALUE;
        }
        int actions = lists.peek(list, entities);
        // One loop for each miss, so that no read waits for another.
        for (int i = 0; i < actions; i++) {
            targets[i] = lists.target(entities[i]);
        }
        for (int i = 0; i < actions; i++) {
            entities[i] = queue.resolve(targets[i]);
        }
        int living = 0;
        for (int i = 0; i < actions; i++) {
            int entity = entities[i];
            entities[living] = entity;
            living += ~entity >>> 31;
        }
        for (Prefetcher prefetcher : prefetchers) {
            prefetched += prefetcher.prefetch(entities, living);
        }
        tuner.begin(entities, living);
        return entities.length;
    }

    /** Call once the covered actions have fired. */
    void fired() {
        if (tuner != null) {
            tuner.end();
        }
    }
}
