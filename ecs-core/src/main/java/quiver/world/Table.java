package quiver.world;

import com.artemis.ComponentMapper;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
import quiver.internal.parallel.Guard;
import quiver.internal.storage.RowStore;
import quiver.internal.world.tables.PromisedRows;

/**
 * Numbers stored in dense primitive columns, with one row for each entity that has the marker component {@code M}.
 * Every primitive array field of the subclass is a column. Systems get tables by injection, like mappers.
 *
 * <pre>{@code
 * public final class Position extends Packed {}
 * public final class Positions extends Table<Position> { public float[] x, y; }
 * }</pre>
 *
 * <p>Every method is constant time and allocates only to grow. A new row is all zeros. Rows move only between systems,
 * so a row number or a column array is good until the running system ends, and no longer. If the table grows under a
 * loop, what the loop then writes to the old array is carried over when the system ends. An entity that loses its
 * marker and gets it back within one system keeps its values, unless it comes back by {@link #add}.
 */
@SuppressWarnings("NullAway.Init")
public abstract class Table<M extends Packed> {
    private static final String FIRST_ROW = "add a row, as row() does for a marker that Artemis has just added";

    private Generations generations;
    private Guard guard;
    private RowStore store;

    /** Null until Artemis has heard of the marker. From then on it says who has one. */
    private @Nullable ComponentMapper<?> markers;

    private @Nullable PromisedRows promisedRows;

    protected Table() {}

    /** How many rows there are, counting those of entities that left during the running system. */
    public final int count() {
        return store.count();
    }

    /**
     * As {@link #count}, to loop over the rows from 0. It is an error if they have gaps, as they do when packed systems
     * with different aspects take ranges of this table.
     */
    public final int size() {
        return store.size();
    }

    public final int entity(int row) {
        return store.entity(row);
    }

    /** Whether the entity is alive and has the marker. */
    public final boolean has(int entity) {
        return markers == null ? store.has(entity) : generations.isAlive(entity) && markers.has(entity);
    }

    /** The entity's row. One that leaves keeps its row until the system and its subscription listeners are done. */
    public final int row(int entity) {
        int row = store.rowOf(entity);
        return row != RowStore.NO_ROW ? row : firstRow(entity);
    }

    /** Gives a living entity the marker and a row of zeros, unless it has the marker already. */
    public final void add(int entity) {
        guard.checkMayChange("add a row");
        if (!store.isSurelyAlive(entity)) {
            checkAlive(entity);
        }
        if (!has(entity)) {
            if (markers != null) {
                markers.create(entity);
            }
            store.add(entity);
        }
    }

    public final void remove(int entity) {
        guard.checkMayChange("remove a row");
        if (has(entity)) {
            if (markers != null) {
                markers.remove(entity);
            }
            store.remove(entity);
        }
    }

    @Override
    public String toString() {
        return getClass().getSimpleName();
    }

    final void attach(Generations generations, Guard guard, RowStore store) {
        this.generations = generations;
        this.guard = guard;
        this.store = store;
    }

    final void publish(ComponentMapper<?> markers, PromisedRows promisedRows) {
        this.markers = markers;
        this.promisedRows = promisedRows;
    }

    // The marker came through Artemis, and no sync has taken it in yet.
    private int firstRow(int entity) {
        if (promisedRows != null && promisedRows.includes(entity) && !has(entity)) {
            guard.checkMayChange(FIRST_ROW);
            return promisedRows.addLeavingRow(entity);
        }
        checkAlive(entity);
        if (!has(entity)) {
            throw new IllegalArgumentException(
                    "Entity " + entity + " has no row in " + this + ". Test with has(), or add() it first.");
        }
        if (guard.isDrawing()) {
            // Adding it now would make the order of rows depend on the frame rate, and a new row is all zeros.
            return store.spareRow();
        }
        guard.checkMayChange(FIRST_ROW);
        return store.keep(entity);
    }

    private void checkAlive(int entity) {
        if (!generations.isAlive(entity)) {
            throw generations.notAlive(entity);
        }
    }
}
