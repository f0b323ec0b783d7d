package quiver.world;

/**
 * Something with data for each entity, which can read that of a batch ahead of its use. In a crowd that has outgrown
 * the cache, handling one entity after another waits for each cache miss in turn; a tight loop has many in flight at once.
 *
 * <p>Prefetching changes nothing and allocates nothing. Any id that the world has issued is allowed, alive or not.
 */
public interface Prefetcher {
    /** Enough entities to keep memory busy, and few enough that their data is still near when it is used. */
    int BATCH = 64;

    /** A world of up to this many entities fits the cache, where prefetching only costs. */
    int ENTITIES_IN_CACHE = 1 << 14;

    /**
     * Reads the data of the first {@code count} entities.
     *
     * @return anything computed from all that was read. Store it in a field, or the JIT may drop the reads.
     */
    long prefetch(int[] entities, int count);
}
