package quiver.internal.state;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * An object that is a list of others: an array, a collection, a map as keys and values in turn, or a wrapper of one
 * array or text. Part 0 is its <i>setting</i>, such as a comparator, which it must be made with. That is usually null.
 */
abstract class ContainerForm extends Form {
    private static final String LAYOUTS = "layouts";

    /** How many parts make one element: 2 for a map, and otherwise 1. */
    final int group;

    private final boolean unordered;

    ContainerForm(Class<?> type, String name, int group, boolean unordered) {
        super(type, name);
        this.group = group;
        this.unordered = unordered;
    }

    /** Builds containers from their stored parts. */
    abstract class ContainerMaker extends Maker {
        private final int[] starts;
        private final int[] numbers;
        private final long[] layouts;
        private Type lastDeclared = Object.class;
        private Type[] elementTypes = elementTypes(lastDeclared);

        ContainerMaker(SnapshotReader in, int count, Filling filling) {
            super(ContainerForm.this, filling);
            starts = in.getStarts("lengths", count, in.length("parts"));
            numbers = in.getInts(
                    "parts",
                    starts[count],
                    HeapWriter.NULL,
                    in.restoration().heap.size());
            layouts = in.has(LAYOUTS) ? in.getArray(LAYOUTS, long[].class, count) : new long[count];
            for (int index = 0; index < count; index++) {
                int length = starts[index + 1] - starts[index] - 1;
                in.require(length >= 0 && length % group == 0, "lengths", "leave an element incomplete");
            }
        }

        @Override
        final int[] parts(int index) {
            return Arrays.copyOfRange(numbers, starts[index], starts[index + 1]);
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        final Type typeOf(int part, Type declared) {
            if (declared != lastDeclared) {
                lastDeclared = declared;
                elementTypes = elementTypes(declared);
            }
            return part == 0 ? settingType(declared) : elementTypes[(part - 1) % group];
        }

        final long layoutOf(int index) {
            return layouts[index];
        }
    }

    /** The contents, in the order to put them back in. */
    abstract @Nullable Object[] contents(Object container);

    @Nullable
    Object setting(Object container) {
        return null;
    }

    /** What is stored but not hashed, such as the size of a hash table. 0 is for the default. */
    long layout(Object container) {
        return 0;
    }

    Type settingType(Type declared) {
        return Object.class;
    }

    /** What each part of an element must be. */
    Type[] elementTypes(Type declared) {
        return declared instanceof ParameterizedType generic && generic.getActualTypeArguments().length == group
                ? generic.getActualTypeArguments()
                : new Type[] {Object.class, Object.class};
    }

    static @Nullable Object[] contentsIn(@Nullable Object[] parts) {
        return Arrays.copyOfRange(parts, 1, parts.length);
    }

    /** A map's keys and values in turn, or a collection's elements. */
    static @Nullable Object[] elementsOf(Object container) {
        if (container instanceof Map<?, ?> map) {
            List<@Nullable Object> contents = new ArrayList<>(2 * map.size());
            map.forEach((key, value) -> {
                contents.add(key);
                contents.add(value);
            });
            return contents.toArray();
        }
        return ((Collection<?>) container).toArray();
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
    final void save(List<Object> values, List<int[]> partNumbers, SnapshotWriter out) {
        IntArrayList joined = new IntArrayList();
        partNumbers.forEach(numbers -> joined.addElements(joined.size(), numbers));
        out.putArray(
                "lengths",
                partNumbers.stream().mapToInt(numbers -> numbers.length).toArray());
        out.putArray("parts", joined.elements(), joined.size());
        long[] layouts = values.stream().mapToLong(this::layout).toArray();
        if (LongStream.of(layouts).anyMatch(layout -> layout != 0)) {
            out.putArray(LAYOUTS, layouts);
        }
    }
}
