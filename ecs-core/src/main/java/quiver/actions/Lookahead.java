package quiver.actions;

import java.util.Arrays;
import quiver.world.Prefetcher;

/** Shows a timeline's {@link Prefetcher}s the targets of the actions that are about to fire. */
final class Lookahead {
    private final int[] entities = new int[Prefetcher.BATCH];
    private final long[] targets = new long[Prefetcher.BATCH];
    private Prefetcher[] prefetchers = {};

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private long prefetched;

    void add(Prefetcher prefetcher) {
        prefetchers = Arrays.copyOf(prefetchers, prefetchers.length + 1);
        prefetchers[prefetchers.length - 1] = prefetcher;
    }

    boolean isWorthwhile(ActionQueue queue) {
        return prefetchers.length > 0 && queue.entityCount() > Prefetcher.ENTITIES_IN_CACHE;
    }

    /** Prefetches for the front of a list, and returns how many of its actions may fire before the next call. */
    int cover(ActionLists lists, int list, ActionQueue queue) {
        if (!isWorthwhile(queue)) {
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
        return entities.length;
    }
}
