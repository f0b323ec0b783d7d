package quiver.world;

import com.artemis.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Keeps the entities that match one aspect at the front of several tables, in the same order in each. */
final class Group implements Rows {
    private final Membership membership;
    private final List<TableBinding> tables = new ArrayList<>();
    private int size;

    Group(Membership membership) {
        this.membership = membership;
    }

    /** Only before rows are first put in order. */
    void own(TableBinding table) {
        if (!tables.contains(table)) {
            tables.add(table);
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int entity(int row) {
        return tables.get(0).store.entity(Objects.checkIndex(row, size));
    }

    boolean hasChanges() {
        return membership.hasChanges();
    }

    /** Takes as its own the first rows that match and that its tables agree on, before a sync has counted them. */
    void adoptFront(World world) {
        RowStore first = tables.get(0).store;
        while (size < first.size() && isInPlace(first.entity(size), world)) {
            // Counting it as having left has the sync check it, which moves no row that is in its place.
            membership.left.add(first.entity(size++));
        }
    }

    private boolean isInPlace(int entity, World world) {
        for (int i = 1; i < tables.size(); i++) {
            if (tables.get(i).store.rowOf(entity) != size) {
                return false;
            }
        }
        return membership.aspect.isInterested(world.getEntity(entity));
    }

    // Newcomers go first: they are usually in place already, and are then the rows that fill the holes.
    void reorder() {
        int sizeBefore = size;
        for (int i = 0; i < tables.size(); i++) {
            TableBinding table = tables.get(i);
            table.beginMoves();
            size = evict(table, admit(table.store, sizeBefore));
        }
        membership.forgetChanges();
    }

    private int admit(RowStore store, int front) {
        for (int i = 0; i < membership.joined.size(); i++) {
            int entity = membership.joined.getInt(i);
            int row = store.rowOf(entity);
            if (row >= front && membership.contains(entity)) {
                store.swap(row, front++);
            }
        }
        return front;
    }

    private int evict(TableBinding table, int front) {
        RowStore store = table.store;
        for (int i = 0; i < membership.left.size(); i++) {
            int entity = membership.left.getInt(i);
            int row = store.rowOf(entity);
            if (row == RowStore.NO_ROW || row >= front || membership.contains(entity)) {
                continue;
            }
            if (table.membership.contains(entity)) {
                store.swap(row, --front);
            } else {
                store.remove(entity, --front);
            }
        }
        return front;
    }
}
