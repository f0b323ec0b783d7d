package quiver.internal.storage;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import quiver.schema.SystemMarker;

/**
 * A table whose rows are indexed by entity id, for a system that reaches entities in no order. The world grows it, lists
 * it in its schema, and moves the columns that can be restored. The records themselves say who has a row, so the marker
 * costs nothing until an aspect or a mapper asks for it.
 */
public final class RecordTable {
    public final String name;
    public final Class<? extends SystemMarker> marker;
    public final IdArrays arrays;

    /** The system or service that keeps it. */
    public final Class<?> owner;

    private final IntPredicate hasRow;
    private final List<RecordColumn> columns = new ArrayList<>();
    private Consumer<Long2IntMap> reserver = countByValue -> {};
    private @Nullable IntConsumer markerListener;

    /** @param hasRow answers for any int */
    public RecordTable(
            String name, Class<? extends SystemMarker> marker, Class<?> owner, IdArrays arrays, IntPredicate hasRow) {
        this.name = name;
        this.marker = marker;
        this.owner = owner;
        this.arrays = arrays;
        this.hasRow = hasRow;
    }

    public RecordColumn addColumn(RecordColumn column) {
        columns.add(column);
        return column;
    }

    /** Says how to make room for more rows, given how many will be granted each value. */
    public void reserveWith(Consumer<Long2IntMap> reserver) {
        this.reserver = reserver;
    }

    public void reserve(Long2IntMap countByValue) {
        reserver.accept(countByValue);
    }

    public List<RecordColumn> columns() {
        return List.copyOf(columns);
    }

    public boolean has(int entity) {
        return hasRow.test(entity);
    }

    /** In ascending order. */
    public int[] entities() {
        long[] words = new long[arrays.capacity() / Long.SIZE + 1];
        for (int entity = 0, end = arrays.capacity(); entity < end; entity++) {
            words[entity >>> 6] |= (hasRow.test(entity) ? 1L : 0) << entity;
        }
        return BitSet.valueOf(words).stream().toArray();
    }

    /** The owner calls this after an entity may have gained or lost its row. */
    public void updateMarker(int entity) {
        if (markerListener != null) {
            markerListener.accept(entity);
        }
    }

    public void setMarkerListener(IntConsumer listener) {
        markerListener = listener;
    }

    /** Takes a row away by making the entity's records blank. */
    public void clear(int entity) {
        arrays.clear(entity);
        updateMarker(entity);
    }
}
