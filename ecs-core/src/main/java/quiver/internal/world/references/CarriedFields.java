package quiver.internal.world.references;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentType;
import com.artemis.annotations.EntityId;
import com.artemis.annotations.Transient;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
import quiver.internal.state.Catalog;
import quiver.internal.storage.Column;
import quiver.internal.world.DespawnListeners;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.tables.TableBinding;
import quiver.internal.world.tables.Tables;
import quiver.world.Carried;
import quiver.world.QuiverWorld;

/**
 * Despawns what a despawning entity has in its fields and columns marked {@link Carried}, unless it has a place of its
 * own. It finds what a move would take along, and it does not listen to a world that has no such mark.
 */
public final class CarriedFields extends MarkedFields {
    private final Generations generations;
    private final Artemis artemis;
    private final DespawnListeners despawns;
    private final List<Bag<Component>> holders = new ArrayList<>();
    private final List<MarkedColumn> columns = new ArrayList<>();
    private final IntArrayList found = new IntArrayList(16);
    private boolean isListening;

    private record MarkedColumn(TableBinding binding, Column column) {}

    public CarriedFields(
            QuiverWorld world, Generations generations, Artemis artemis, Tables tables, Supplier<Catalog> catalog) {
        super(world, tables, catalog, CarriedFields::isMarked);
        this.generations = generations;
        this.artemis = artemis;
        despawns = world.service(DespawnListeners.class);
    }

    private static boolean isMarked(Field field) {
        return field.isAnnotationPresent(Carried.class);
    }

    @Override
    void adopt(MarkPaths paths, List<ComponentType> types) {
        holders.clear();
        types.stream()
                .filter(type ->
                        paths.mayLeadFrom(type.getType()) && !type.getType().isAnnotationPresent(Transient.class))
                .forEach(type -> holders.add(artemis.components.componentsOf(type)));
        columns.clear();
        for (TableBinding binding : tables.bindings()) {
            binding.store.columns().stream()
                    .filter(column -> isMarked(column.field()) && !binding.marker.isAnnotationPresent(Transient.class))
                    .forEach(column -> columns.add(new MarkedColumn(binding, column)));
        }
        if (!isListening && holders.size() + columns.size() > 0) {
            isListening = true;
            despawns.addLast(this::despawnCarried);
        }
    }

    /** A field may refer to another entity's component, a system or a service, and those are not the owner's. */
    @Override
    boolean entersInto(Object value) {
        return !(value instanceof Component || value instanceof BaseSystem || world.hasService(value.getClass()));
    }

    @Override
    void visitMarked(Field field, Object owner) throws IllegalAccessException {
        if (field.getType() == long.class) {
            addHandle(field.getLong(owner));
        } else if (field.getType() == int.class) {
            found.add(field.getInt(owner));
        } else if (field.isAnnotationPresent(EntityId.class)) {
            addIds(field.get(owner));
        } else {
            addHandles(field.get(owner));
        }
    }

    private void despawnCarried(int entity) {
        // A reset or a load despawns everything anyway, and a move has taken the carried along.
        if (world.isRearranging()) {
            return;
        }
        found.clear();
        for (int i = 0; i < holders.size(); i++) {
            Object[] components = holders.get(i).getData();
            if (entity < components.length && components[entity] != null) {
                visit(components[entity]);
            }
        }
        visitNested();
        for (int i = 0; i < columns.size(); i++) {
            addFromRow(columns.get(i), entity);
        }
        // The order of component types, and of a game's own sets, may differ between runs.
        IntArrays.quickSort(found.elements(), 0, found.size());
        for (int i = 0; i < found.size(); i++) {
            int carried = found.getInt(i);
            if (world.isAlive(carried) && !tables.ofSystems.hasPlace(carried)) {
                despawns.despawnNext(carried);
            }
        }
    }

    private void addFromRow(MarkedColumn marked, int entity) {
        if (marked.binding.table.has(entity)) {
            int row = marked.binding.table.row(entity);
            if (marked.column.values() instanceof long[] handles) {
                addHandle(handles[row]);
            } else if (marked.column.values() instanceof int[] ids) {
                found.add(ids[row]);
            }
        }
    }

    private void addIds(@Nullable Object value) {
        if (value instanceof Integer id) {
            found.add(id.intValue());
        } else if (value instanceof int[] ids) {
            found.addElements(found.size(), ids);
        } else if (value instanceof IntBag bag) {
            found.addElements(found.size(), bag.getData(), 0, bag.size());
        } else if (value instanceof IntArrayList list) {
            found.addElements(found.size(), list.elements(), 0, list.size());
        }
    }

    private void addHandles(@Nullable Object value) {
        if (value instanceof Long handle) {
            addHandle(handle);
        } else if (value instanceof long[] handles) {
            addHandles(handles, handles.length);
        } else if (value instanceof LongArrayList list) {
            addHandles(list.elements(), list.size());
        } else if (value instanceof ArrayList<?> list) {
            for (int i = 0; i < list.size(); i++) {
                if (list.get(i) instanceof Long handle) {
                    addHandle(handle);
                }
            }
        }
    }

    private void addHandles(long[] handles, int count) {
        for (int i = 0; i < count; i++) {
            addHandle(handles[i]);
        }
    }

    private void addHandle(long handle) {
        found.add(generations.resolve(handle));
    }
}
