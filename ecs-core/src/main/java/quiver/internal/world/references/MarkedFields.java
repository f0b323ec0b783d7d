package quiver.internal.world.references;

import com.artemis.ComponentType;
import com.artemis.utils.Bag;
import com.artemis.utils.ImmutableBag;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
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
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Catalog;
import quiver.internal.world.tables.Tables;
import quiver.world.QuiverWorld;

/** Visits the fields with one mark in some objects, and in those nested in them at any depth, without allocating. */
abstract class MarkedFields {
    final QuiverWorld world;
    final Tables tables;

    private final Supplier<Catalog> catalog;
    private final Predicate<Field> isMarked;
    private final Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
    private final ArrayDeque<Object> unvisited = new ArrayDeque<>();
    private final Consumer<@Nullable Object> meetOne = this::meet;
    private final BiConsumer<@Nullable Object, @Nullable Object> meetBoth = this::meet;
    private MarkPaths paths;
    private int typesMet = -1;
    private int tablesMet;

    MarkedFields(QuiverWorld world, Tables tables, Supplier<Catalog> catalog, Predicate<Field> isMarked) {
        this.world = world;
        this.tables = tables;
        this.catalog = catalog;
        this.isMarked = isMarked;
        paths = new MarkPaths(List.of(), isMarked);
    }

    /** Is called whenever the world has met new classes. */
    abstract void adopt(MarkPaths paths, List<ComponentType> types);

    abstract void visitMarked(Field field, Object owner) throws IllegalAccessException;

    /** Whether to look inside an object that a field leads to. */
    boolean entersInto(Object value) {
        return true;
    }

    /** Looks for marks in the classes that the world has met since the last call. */
    public final void findMarks() {
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        if (typesMet < types.size() || tablesMet < tables.count()) {
            typesMet = types.size();
            tablesMet = tables.count();
            List<ComponentType> known =
                    IntStream.range(0, typesMet).mapToObj(types::get).toList();
            Set<Class<?>> classes = new HashSet<>(catalog.get().registeredClasses());
            known.forEach(type -> classes.add(type.getType()));
            paths = new MarkPaths(classes, isMarked);
            adopt(paths, known);
        }
    }

    /** Visits an object's own fields. Call {@link #visitNested} after the last object. */
    final void visit(Object owner) {
        visit(owner, paths.planFor(owner.getClass()));
    }

    final void visitNested() {
        while (!unvisited.isEmpty()) {
            visitInside(unvisited.removeLast());
        }
        if (!met.isEmpty()) {
            met.clear();
        }
    }

    final void visit(Object owner, MarkPaths.Plan plan) {
        try {
            for (Field field : plan.marked()) {
                visitMarked(field, owner);
            }
            for (Field field : plan.leading()) {
                meet(field.get(owner));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("A marked field of " + owner.getClass() + " cannot be reached.", e);
        }
    }

    private void meet(@Nullable Object key, @Nullable Object value) {
        meet(key);
        meet(value);
    }

    private void meet(@Nullable Object value) {
        if (value != null && entersInto(value) && met.add(value)) {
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
            visit(value);
        }
    }
}
