package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Objects;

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
 * despawned; those that have only moved are still visited, once. It belongs to the thread that asked.
 */
public final class Hits implements AutoCloseable {
    private static final int INITIAL_CAPACITY = 256;

    private final ArrayDeque<Hits> spare;
    private final HitsPool.Despawns despawns;
    private int[] entities = new int[INITIAL_CAPACITY];
    private long[] seenBits = LongArrays.EMPTY_ARRAY;
    private int size;
    private int position;
    private int despawnsWhenAsked;
    private boolean open;

    Hits(ArrayDeque<Hits> spare, HitsPool.Despawns despawns) {
        this.spare = spare;
        this.despawns = despawns;
    }

    /** Moves to the next entity that is still alive, if there is one. */
    public boolean next() {
        checkOpen();
        while (++position < size) {
            if (despawnsWhenAsked == despawns.count || despawns.isAlive(entities[position])) {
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
            spare.push(this);
        }
    }

    void open() {
        size = 0;
        position = -1;
        despawnsWhenAsked = despawns.count;
        open = true;
    }

    void add(int entity) {
        if (size == entities.length) {
            entities = Arrays.copyOf(entities, 2 * size);
        }
        entities[size++] = entity;
    }

    /** Sorts the numbers, drops the repeats, and returns how many are left. */
    int sortDistinct() {
        IntArrays.quickSort(entities, 0, size);
        int distinct = Math.min(size, 1);
        for (int i = 1; i < size; i++) {
            if (entities[i] != entities[distinct - 1]) {
                entities[distinct++] = entities[i];
            }
        }
        size = distinct;
        return distinct;
    }

    /** Puts each large entity in place of the first of its nodes, and drops the others. */
    void mergeParts(Piles piles) {
        seenBits = LongArrays.ensureCapacity(seenBits, (piles.capacity() >>> 6) + 1);
        int kept = 0;
        boolean anyLarge = false;
        for (int i = 0; i < size; i++) {
            int entity = piles.entityOf(entities[i]);
            if (piles.isLarge(entity)) {
                anyLarge = true;
                if ((seenBits[entity >>> 6] & 1L << entity) != 0) {
                    continue;
                }
                seenBits[entity >>> 6] |= 1L << entity;
            }
            entities[kept++] = entity;
        }
        size = kept;
        for (int i = 0; anyLarge && i < kept; i++) {
            seenBits[entities[i] >>> 6] = 0;
        }
    }

    void dropFirst(int count) {
        size -= count;
        System.arraycopy(entities, count, entities, 0, size);
    }

    private void checkOpen() {
        if (!open) {
            throw new IllegalStateException("These hits have been closed. Use them inside their try block.");
        }
    }
}
