package quiver.state;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object that is a list of others: an array, a collection, a map as keys and values in turn, or a wrapper of one
 * array or text. Part 0 is what it must be made with, such as a comparator, and is usually null.
 */
abstract class ContainerForm extends Form {
    private final int group;
    private final boolean unordered;

    /** The group is how many parts make one element: 2 for a map, and otherwise 1. */
    ContainerForm(Class<?> type, String name, int group, boolean unordered) {
        super(type, name);
        this.group = group;
        this.unordered = unordered;
    }

    /** The contents in order. */
    abstract @Nullable Object[] contents(Object container);

    @Nullable
    Object setting(Object container) {
        return null;
    }

    /** An empty container, or null for an immutable one, which cannot be made before its contents. */
    abstract @Nullable Object empty(Type element, @Nullable Object setting, int length);

    /** Replaces the contents of a container, or makes an immutable one, and returns it. */
    abstract Object fill(@Nullable Object container, @Nullable Object[] contents);

    boolean canRefill(Object container, int length) {
        return true;
    }

    @Override
    final @Nullable Object[] parts(Object container) {
        @Nullable Object[] contents = contents(container);
        @Nullable Object[] parts = new Object[1 + contents.length];
        parts[0] = setting(container);
        System.arraycopy(contents, 0, parts, 1, contents.length);
        return parts;
    }

    @Override
    final int unorderedGroup() {
        return unordered ? group : 0;
    }

    @Override
    final Runnable rewinder(Object container) {
        @Nullable Object[] contents = contents(container);
        return canRefill(container, contents.length) ? () -> fill(container, contents) : super.rewinder(container);
    }

    @Override
    final void save(List<Object> values, List<int[]> partNumbers, StateWriter out) {
        IntArrayList joined = new IntArrayList();
        partNumbers.forEach(numbers -> joined.addElements(joined.size(), numbers));
        out.putArray(
                "lengths",
                partNumbers.stream().mapToInt(numbers -> numbers.length).toArray());
        out.putArray("parts", joined.elements(), joined.size());
    }

    @Override
    final Maker open(StateReader in, int count) {
        HeapReader heap = in.restoration().heap;
        int[] starts = in.getStarts("lengths", count, in.length("parts"));
        int[] parts = in.getInts("parts", starts[count], HeapWriter.NULL, heap.size());
        IdentityHashMap<Type, Type[]> typesByDeclared = new IdentityHashMap<>();
        return (index, declared, kept, started) -> {
            int first = starts[index] + 1;
            int length = starts[index + 1] - first;
            in.require(length >= 0 && length % group == 0, "lengths", "leave an element incomplete");
            Type[] types = typesByDeclared.computeIfAbsent(declared, this::elementTypes);
            Object container = kept != null && canRefill(kept, length)
                    ? kept
                    : empty(types[0], heap.get(parts[first - 1], Object.class), length);
            if (container != null) {
                started.accept(container);
            }
            @Nullable Object[] contents = new Object[length];
            for (int i = 0; i < length; i++) {
                contents[i] = heap.get(parts[first + i], types[i % group]);
            }
            return fill(container, contents);
        };
    }

    private Type[] elementTypes(Type declared) {
        if (type.isArray()) {
            return new Type[] {
                declared instanceof GenericArrayType array ? array.getGenericComponentType() : type.getComponentType()
            };
        }
        return declared instanceof ParameterizedType generic && generic.getActualTypeArguments().length == group
                ? generic.getActualTypeArguments()
                : new Type[] {Object.class, Object.class};
    }
}
