package quiver.world;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.annotations.Transient;
import com.artemis.utils.Bag;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.List;
import quiver.state.Fields;

/** Keeps one table's rows in step with the entities that have its marker. */
final class TableBinding {
    final Table<?> table;
    final Class<? extends Packed> marker;
    final RowStore store;
    final Membership membership;

    private final Bag<Component> markers;
    private final Component sharedMarker;
    private int settledRows;
    private boolean moving;

    TableBinding(QuiverWorld world, Class<?> tableClass, Census census, Unsettled unsettled) {
        table = (Table<?>) Reflection.instantiate(tableClass);
        marker = markerOf(tableClass);
        if (tableClass.isAnnotationPresent(Transient.class) && !marker.isAnnotationPresent(Transient.class)) {
            throw new IllegalArgumentException(
                    tableClass.getSimpleName() + " is marked @Transient, which leaves out components. Mark "
                            + marker.getSimpleName() + " instead.");
        }
        store = new RowStore(columnsOf(table), unsettled);
        world.trackCapacity(store::coverEntities);
        membership = census.follow(Aspect.all(marker).build(world));
        markers = ((ComponentStore) world.getComponentManager())
                .componentsOf(world.getMapper(marker).getType());
        sharedMarker = Reflection.instantiate(marker);
        table.attach(world, world.getMapper(marker), store);
    }

    boolean hasChanges() {
        return membership.hasChanges() || store.size() != settledRows;
    }

    /** How many rows there were when they were last put in order. */
    int settledRows() {
        return settledRows;
    }

    void giveRowIfMarked(int entity) {
        if (markers.get(entity) != null && store.rowOf(entity) == RowStore.NO_ROW) {
            store.append(entity);
        }
    }

    /** Gives newcomers their rows and readies the store for moves. Calling it again before the end does nothing. */
    void beginMoves() {
        if (moving) {
            return;
        }
        // An entity that came and went within one system has a row, but never counted as a member.
        for (int row = settledRows; row < store.size(); row++) {
            if (!membership.contains(store.entity(row))) {
                membership.left.add(store.entity(row));
            }
        }
        for (int i = 0; i < membership.joined.size(); i++) {
            int entity = membership.joined.getInt(i);
            if (store.rowOf(entity) == RowStore.NO_ROW) {
                store.append(entity);
            }
            shareMarker(entity);
        }
        store.beginMoves();
        store.prefetchRows(membership.left);
        moving = true;
    }

    void endMoves() {
        if (!moving) {
            return;
        }
        for (int i = 0; i < membership.left.size(); i++) {
            int entity = membership.left.getInt(i);
            int row = store.rowOf(entity);
            if (row != RowStore.NO_ROW && !membership.contains(entity)) {
                store.remove(entity, row);
            }
        }
        store.endMoves();
        membership.forgetChanges();
        settledRows = store.size();
        moving = false;
    }

    /** Markers hold nothing, so one does for all. That spares each row 16 bytes, and its removal a cache miss. */
    @SuppressWarnings("ReferenceEquality")
    private void shareMarker(int entity) {
        Object own = markers.get(entity);
        if (own != sharedMarker && own != null) {
            markers.unsafeSet(entity, sharedMarker);
        }
    }

    private static Class<? extends Packed> markerOf(Class<?> tableClass) {
        for (Class<?> type = tableClass; type != null; type = type.getSuperclass()) {
            if (type.getGenericSuperclass() instanceof ParameterizedType parent
                    && parent.getActualTypeArguments()[0] instanceof Class<?> marker
                    && Packed.class.isAssignableFrom(marker)) {
                if (!Fields.declaredBelow(marker, Packed.class).isEmpty()) {
                    throw new IllegalArgumentException("Marker " + marker.getSimpleName()
                            + " has fields. Make them columns of " + tableClass.getSimpleName() + ".");
                }
                return marker.asSubclass(Packed.class);
            }
        }
        throw new IllegalArgumentException(
                tableClass.getSimpleName() + " names no marker. Declare it as extends Table<YourMarker>.");
    }

    private static Column[] columnsOf(Table<?> table) {
        List<Column> columns = new ArrayList<>();
        for (Field field : Fields.declaredBelow(table.getClass(), Table.class)) {
            Class<?> type = field.getType();
            if (!type.isArray() || !type.getComponentType().isPrimitive() || Modifier.isFinal(field.getModifiers())) {
                throw new IllegalArgumentException(table + "." + field.getName()
                        + " cannot be a column. Make it a non-final primitive array, or mark it transient.");
            }
            columns.add(new Column(table, field));
        }
        return columns.toArray(Column[]::new);
    }
}
