package quiver.internal.world.references;

import com.artemis.Component;
import com.artemis.ComponentType;
import com.artemis.Entity;
import com.artemis.utils.Bag;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
import quiver.internal.state.Catalog;
import quiver.internal.storage.Column;
import quiver.internal.storage.RowStore;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.tables.TableBinding;
import quiver.internal.world.tables.Tables;
import quiver.state.Saved;
import quiver.world.QuiverWorld;

/**
 * Clears the fields and columns marked {@code @EntityId} that name a dead entity, before its id can pass to another. It
 * reads them all on each frame with a despawn, and costs a world that has none of them one test.
 */
public final class EntityIdFields {
    private static final int NONE = QuiverWorld.NO_ENTITY;

    private final QuiverWorld world;
    private final Generations generations;
    private final Artemis artemis;
    private final Tables tables;
    private final Supplier<Catalog> catalog;
    private final List<Object> parts;
    private final List<EntityIdPaths.Plan> planOfPart = new ArrayList<>();
    private final List<Bag<Component>> holders = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();
    private final List<RowStore> storeOfColumn = new ArrayList<>();
    private final Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
    private final ArrayDeque<Object> unvisited = new ArrayDeque<>();
    private final Consumer<@Nullable Object> meetOne = this::meet;
    private final BiConsumer<@Nullable Object, @Nullable Object> meetBoth = this::meet;
    private EntityIdPaths paths = new EntityIdPaths(List.of());
    private boolean anyMarks;
    private int typesMet = -1;
    private int tablesMet;

    public EntityIdFields(
            QuiverWorld world,
            Generations generations,
            Artemis artemis,
            Tables tables,
            Supplier<Catalog> catalog,
            Stream<Object> parts) {
        this.world = world;
        this.generations = generations;
        this.artemis = artemis;
        this.tables = tables;
        this.catalog = catalog;
        this.parts = parts.toList();
    }

    /** Looks for marks in the classes that the world has met since the last call. */
    public void findMarks() {
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        if (typesMet < types.size() || tablesMet < tables.count()) {
            typesMet = types.size();
            tablesMet = tables.count();
            findMarks(IntStream.range(0, typesMet).mapToObj(types::get).toList());
        }
    }

    public void forgetTheDead() {
        findMarks();
        if (!anyMarks) {
            return;
        }
        for (int i = 0; i < parts.size(); i++) {
            visit(parts.get(i), planOfPart.get(i));
        }
        for (int i = 0; i < holders.size(); i++) {
            Object[] components = holders.get(i).getData();
            for (int entity = Math.min(components.length, generations.idsIssued()) - 1; entity >= 0; entity--) {
                if (components[entity] != null) {
                    visit(components[entity], paths.planFor(components[entity].getClass()));
                }
            }
        }
        while (!unvisited.isEmpty()) {
            visitInside(unvisited.removeLast());
        }
        met.clear();
        for (int i = 0; i < columns.size(); i++) {
            clear((int[]) columns.get(i).values(), storeOfColumn.get(i).end());
        }
    }

    private void findMarks(List<ComponentType> types) {
        Set<Class<?>> classes = new HashSet<>(catalog.get().registeredClasses());
        types.forEach(type -> classes.add(type.getType()));
        paths = new EntityIdPaths(classes);
        holders.clear();
        types.stream()
                .filter(type -> paths.mayLeadFrom(type.getType()))
                .forEach(type -> holders.add(artemis.components.componentsOf(type)));
        planOfPart.clear();
        parts.forEach(part -> planOfPart.add(paths.planOf(EntityIdPaths.fieldsOf(part.getClass())
                .filter(field -> field.isAnnotationPresent(Saved.class))
                .toList())));
        columns.clear();
        storeOfColumn.clear();
        for (TableBinding binding : tables.bindings()) {
            for (Column column : binding.store.columns()) {
                if (column.field().getType() == int[].class && EntityIdPaths.isMarked(column.field())) {
                    columns.add(column);
                    storeOfColumn.add(binding.store);
                }
            }
        }
        anyMarks = !holders.isEmpty()
                || !columns.isEmpty()
                || planOfPart.stream().anyMatch(plan -> plan.marked().length + plan.leading().length > 0);
    }

    private void visit(Object owner, EntityIdPaths.Plan plan) {
        try {
            for (Field field : plan.marked()) {
                clear(field, owner);
            }
            for (Field field : plan.leading()) {
                meet(field.get(owner));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("An @EntityId in a " + owner.getClass() + " cannot be cleared.", e);
        }
    }

    private void meet(@Nullable Object key, @Nullable Object value) {
        meet(key);
        meet(value);
    }

    private void meet(@Nullable Object value) {
        if (value != null && met.add(value)) {
            unvisited.add(value);
        }
    }

    private void visitInside(Object value) {
        if (value instanceof Object[] array) {
            for (Object element : array) {
                meet(element);
            }
        } else if (value instanceof Bag<?> bag) {
            meet(bag.getData());
        } else if (value instanceof Collection<?> collection) {
            collection.forEach(meetOne);
        } else if (value instanceof Map<?, ?> map) {
            map.forEach(meetBoth);
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(meetOne);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            meetBoth.accept(entry.getKey(), entry.getValue());
        } else {
            visit(value, paths.planFor(value.getClass()));
        }
    }

    private void clear(Field field, Object owner) throws IllegalAccessException {
        if (field.getType() == int.class) {
            if (isDead(field.getInt(owner))) {
                field.setInt(owner, NONE);
            }
        } else if (clearInside(field.get(owner))) {
            field.set(owner, field.getType() == Entity.class ? null : NONE);
        }
    }

    /** Returns whether the value itself names a dead entity. */
    private boolean clearInside(@Nullable Object value) {
        if (value instanceof int[] ids) {
            clear(ids, ids.length);
        } else if (value instanceof IntBag bag) {
            bag.setSize(removeDead(bag.getData(), bag.size()));
        } else if (value instanceof IntArrayList list) {
            list.size(removeDead(list.elements(), list.size()));
        } else if (value instanceof Bag<?> bag) {
            for (int i = bag.size() - 1; i >= 0; i--) {
                if (bag.get(i) instanceof Entity entity && isDead(entity.getId())) {
                    bag.remove(i);
                }
            }
        }
        return value instanceof Entity entity ? isDead(entity.getId()) : value instanceof Integer id && isDead(id);
    }

    private void clear(int[] ids, int length) {
        for (int i = 0; i < length; i++) {
            ids[i] = isDead(ids[i]) ? NONE : ids[i];
        }
    }

    private int removeDead(int[] ids, int length) {
        int kept = 0;
        for (int i = 0; i < length; i++) {
            if (!isDead(ids[i])) {
                ids[kept++] = ids[i];
            }
        }
        return kept;
    }

    private boolean isDead(int entity) {
        return generations.wasIssued(entity) && !world.isAlive(entity);
    }
}
