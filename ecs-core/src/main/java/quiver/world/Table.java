package quiver.world;

import com.artemis.ComponentMapper;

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
    private QuiverWorld owner;
    private ComponentMapper<?> markers;
    private RowStore store;

    protected Table() {}

    /** How many rows there are, counting those of entities that left during the running system. */
    public final int size() {
        return store.size();
    }

    public final int entity(int row) {
        return store.entity(row);
    }

    /** Whether the entity is alive and has the marker. */
    public final boolean has(int entity) {
        return owner.isAlive(entity) && markers.has(entity);
    }

    /** The entity's row. One that leaves keeps its row until the system and its subscription listeners are done. */
    public final int row(int entity) {
        int row = store.rowOf(entity);
        return row != RowStore.NO_ROW ? row : firstRow(entity);
    }

    /** Gives a living entity the marker and a row of zeros, unless it has the marker already. */
    public final void add(int entity) {
        owner.guard.checkMayChange("add a row");
        owner.checkAlive(entity);
        if (!markers.has(entity)) {
            markers.create(entity);
            store.clearRow(row(entity));
        }
    }

    public final void remove(int entity) {
        owner.guard.checkMayChange("remove a row");
        if (has(entity)) {
            markers.remove(entity);
        }
    }

    @Override
    public String toString() {
        return getClass().getSimpleName();
    }

    final void attach(QuiverWorld world, ComponentMapper<?> markers, RowStore store) {
        this.owner = world;
        this.markers = markers;
        this.store = store;
    }

    // The marker came through Artemis, and no sync has taken it in yet.
    private int firstRow(int entity) {
        owner.checkAlive(entity);
        if (!markers.has(entity)) {
            throw new IllegalArgumentException(
                    "Entity " + entity + " has no row in " + this + ". Test with has(), or add() it first.");
        }
        if (owner.guard.isDrawing()) {
            // Adding it now would make the order of rows depend on the frame rate, and a new row is all zeros.
            return store.spareRow();
        }
        owner.guard.checkMayChange("add a row, as row() does for a marker that Artemis has just added");
        return store.append(entity);
    }
}
