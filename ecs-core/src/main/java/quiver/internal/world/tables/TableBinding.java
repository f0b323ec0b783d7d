package quiver.internal.world.tables;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Transient;
import com.artemis.utils.Bag;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Fields;
import quiver.internal.storage.Column;
import quiver.internal.storage.RowStore;
import quiver.internal.storage.Storage;
import quiver.internal.world.Reflection;
import quiver.world.Packed;
import quiver.world.Table;

/**
 * One table of a world, and its marker. Artemis hears nothing of the marker until something asks it about that class,
 * such as a mapper or an ordinary system's aspect. From then on the marker is <i>published</i>: Artemis holds it, and it
 * can be added and removed there too.
 */
public final class TableBinding {
    public final Table<?> table;
    public final Class<? extends Packed> marker;
    public final RowStore store;

    private @Nullable Published published;

    private record Published(ComponentMapper<?> mapper, Bag<Component> markers, Component shared) {}

    TableBinding(Class<?> tableClass, Storage storage) {
        table = (Table<?>) Reflection.instantiate(tableClass);
        marker = markerOf(tableClass);
        if (tableClass.isAnnotationPresent(Transient.class) && !marker.isAnnotationPresent(Transient.class)) {
            throw new IllegalArgumentException(tableClass.getSimpleName()
                    + " is marked @Transient, which leaves out components. Mark " + marker.getSimpleName()
                    + " instead.");
        }
        store = storage.newTable(table.toString(), columnsOf(table));
    }

    public boolean isPublished() {
        return published != null;
    }

    /** Gives Artemis the marker of each entity that has a row, and a row to each that has the marker there. */
    void publish(ComponentMapper<?> mapper, Bag<Component> markers, int[] living) {
        published = new Published(mapper, markers, Reflection.instantiate(marker));
        for (int entity : living) {
            if (store.has(entity) || mapper.has(entity)) {
                mark(entity);
                followMarker(entity);
            }
        }
    }

    /** Gives an entity the marker, and leaves any row that it has as it is. */
    public void mark(int entity) {
        if (published != null) {
            published.mapper.create(entity);
        } else {
            store.keep(entity);
        }
    }

    public void unmark(int entity) {
        if (published != null) {
            published.mapper.remove(entity);
        }
        store.remove(entity);
    }

    /** Gives an entity its row if Artemis has its marker. Markers hold nothing, so one object then does for all. */
    void followMarker(int entity) {
        if (published != null && published.markers.get(entity) != null) {
            if (store.rowOf(entity) == RowStore.NO_ROW) {
                store.keep(entity);
            }
            published.markers.unsafeSet(entity, published.shared);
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

    private static List<Column> columnsOf(Table<?> table) {
        List<Column> columns = new ArrayList<>();
        for (Field field : Fields.declaredBelow(table.getClass(), Table.class)) {
            Class<?> type = field.getType();
            if (!type.isArray() || !type.getComponentType().isPrimitive() || Modifier.isFinal(field.getModifiers())) {
                throw new IllegalArgumentException(table + "." + field.getName()
                        + " cannot be a column. Make it a non-final primitive array, or mark it transient.");
            }
            columns.add(new Column(table, field));
        }
        return columns;
    }
}
