package quiver.internal.storage;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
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

    /** Whether an entity with a row is somewhere that a player can find it: on a tile, or in a holder. */
    public boolean givesPlace;

    private final IntPredicate hasRow;
    private final List<RecordColumn> columns = new ArrayList<>();
    private Consumer<Long2IntMap> reserver = countByValue -> {};
    private @Nullable String reservingColumn;
    private IntSupplier idsIssued = () -> Integer.MAX_VALUE;
    private @Nullable IntConsumer rowListener;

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

    /** The same for a table that has several columns to grant, of which one decides the room that a row needs. */
    public void reserveWith(String column, Consumer<Long2IntMap> reserver) {
        reservingColumn = column;
        reserveWith(reserver);
    }

    public boolean reservesBy(String column) {
        return reservingColumn == null || reservingColumn.equals(column);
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

    /** Has the arrays grow with a world's ids. */
    public void follow(Generations generations) {
        generations.trackCapacity(arrays::cover);
        idsIssued = generations::idsIssued;
    }

    /** In ascending order. */
    public int[] entities() {
        int[] entities = new int[Math.min(arrays.capacity(), idsIssued.getAsInt())];
        int found = 0;
        for (int entity = 0; entity < entities.length; entity++) {
            entities[found] = entity;
            found += hasRow.test(entity) ? 1 : 0;
        }
        return Arrays.copyOf(entities, found);
    }

    /** The owner calls this after an entity may have gained or lost its row. */
    public void updateMarker(int entity) {
        if (rowListener != null) {
            rowListener.accept(entity);
        }
    }

    /** Adds a callback for each {@link #updateMarker}. */
    public void addRowListener(IntConsumer listener) {
        rowListener = rowListener == null ? listener : rowListener.andThen(listener);
    }

    /** Takes a row away by making the entity's records blank. */
    public void clear(int entity) {
        arrays.clear(entity);
        updateMarker(entity);
    }
}
