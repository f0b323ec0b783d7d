package quiver.world;

import com.artemis.Aspect;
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

    private int settledRows;
    private boolean moving;

    TableBinding(QuiverWorld world, Class<?> tableClass, Unsettled unsettled) {
        table = (Table<?>) Reflection.instantiate(tableClass);
        marker = markerOf(tableClass);
        store = new RowStore(columnsOf(table), unsettled);
        world.trackCapacity(store::coverEntities);
        membership = new Membership(world.subscriptions().subscribeInternally(Aspect.all(marker)), unsettled);
        table.attach(world, world.getMapper(marker), store);
    }

    boolean hasChanges() {
        return membership.hasChanges() || store.size() != settledRows;
    }

    /** Gives newcomers their rows and readies the store for moves. Calling it again before the end does nothing. */
    void beginMoves() {
        if (moving) {
            return;
        }
        // An entity that came and went within one system has a row, but Artemis reports nothing about it.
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

    private static Class<? extends Packed> markerOf(Class<?> tableClass) {
        for (Class<?> type = tableClass; type != null; type = type.getSuperclass()) {
            if (type.getGenericSuperclass() instanceof ParameterizedType parent
                    && parent.getActualTypeArguments()[0] instanceof Class<?> marker
                    && Packed.class.isAssignableFrom(marker)) {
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
