package quiver.index;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import quiver.world.QuiverWorld;

/**
 * The answer to a query, as it was when asked. It is borrowed from a pool: close it, and it makes no garbage.
 *
 * <pre>{@code
 * try (Hits hits = tiles.inRadius(x, y, 3, Kinds.CREATURE)) {
 *     while (hits.next()) world.delete(hits.entity());
 * }
 * }</pre>
 *
 * <p>Any change and any other query may be made while it is open. {@link #next} skips entities that have since been
 * despawned; those that have only moved are still visited, once.
 */
public final class Hits implements AutoCloseable {
    private static final int INITIAL_CAPACITY = 256;

    private final Pool pool;
    private int[] entities = new int[INITIAL_CAPACITY];
    private int size;
    private int position;
    private int despawnsWhenAsked;
    private boolean open;

    /** The spare lists of one index. */
    static final class Pool {
        private final ArrayDeque<Hits> spare = new ArrayDeque<>();
        private IntPredicate isAlive = entity -> true;
        private int despawns;

        Hits borrow() {
            Hits hits = spare.isEmpty() ? new Hits(this) : spare.pop();
            hits.size = 0;
            hits.position = -1;
            hits.despawnsWhenAsked = despawns;
            hits.open = true;
            return hits;
        }

        void watch(QuiverWorld world) {
            isAlive = world::isAlive;
            world.onDespawn(entity -> despawns++);
        }
    }

    private Hits(Pool pool) {
        this.pool = pool;
    }

    /** Moves to the next entity that is still alive, if there is one. */
    public boolean next() {
        checkOpen();
        while (++position < size) {
            if (despawnsWhenAsked == pool.despawns || pool.isAlive.test(entities[position])) {
                return true;
            }
        }
        return false;
    }

    /** The entity that {@link #next} moved to. */
    public int entity() {
        return get(position);
    }

    /** How many entities were found. */
    public int size() {
        checkOpen();
        return size;
    }

    /** One of the entities found, whether or not it is still alive. */
    public int get(int index) {
        return entities[Objects.checkIndex(index, size())];
    }

    @Override
    public void close() {
        if (open) {
            open = false;
            pool.spare.push(this);
        }
    }

    void add(int entity) {
        if (size == entities.length) {
            entities = Arrays.copyOf(entities, 2 * size);
        }
        entities[size++] = entity;
    }

    private void checkOpen() {
        if (!open) {
            throw new IllegalStateException("These hits have been closed. Use them inside their try block.");
        }
    }
}
