package quiver.internal.world.tables;

import com.artemis.ComponentMapper;
import com.artemis.utils.BitVector;
import quiver.internal.ids.Generations;
import quiver.internal.storage.RowStore;

/**
 * The rows that subscription listeners may read, though their entities have none yet. A marker that comes through Artemis
 * gets its row after the listeners have run, and one listener may take it away before another has heard of it.
 *
 * <p>Artemis warns of a change but not of its kind. So a warning only promises the row: adding it then would make the
 * order of rows depend on changes that are no part of the state, such as telling Artemis of another table's marker.
 */
public final class PromisedRows {
    private final RowStore store;
    private final ComponentMapper<?> markers;
    private final Generations generations;
    private final BitVector entities = new BitVector();
    private boolean any;

    PromisedRows(RowStore store, ComponentMapper<?> markers, Generations generations) {
        this.store = store;
        this.markers = markers;
        this.generations = generations;
        generations.trackCapacity(entities::ensureCapacity);
    }

    public boolean includes(int entity) {
        return any && generations.wasIssued(entity) && entities.get(entity);
    }

    /** Adds the row of an entity that has lost the marker. It stays until rows next move. */
    public int addLeavingRow(int entity) {
        int row = store.keep(entity);
        store.remove(entity);
        return row;
    }

    void beforeChange(int entity) {
        if (store.rowOf(entity) == RowStore.NO_ROW && markers.has(entity)) {
            entities.set(entity);
            any = true;
        }
    }

    /** Adds the rows of those that have left, since if a listener threw the others have yet to hear of them. */
    void afterListeners() {
        if (any) {
            for (int entity = entities.nextSetBit(0); entity >= 0; entity = entities.nextSetBit(entity + 1)) {
                if (!generations.isAlive(entity) || !markers.has(entity)) {
                    addLeavingRow(entity);
                }
            }
            entities.clear();
            any = false;
        }
    }
}
