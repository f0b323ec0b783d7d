package quiver.internal.state;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The forms of fastutil's collections, which are known by their names since there are hundreds. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class FastutilForms {
    static final String PACKAGE = "it.unimi.dsi.fastutil.";

    private FastutilForms() {}

    static @Nullable Form named(String name) {
        Class<?> type = Reflect.find(name, FastutilForms.class.getClassLoader());
        if (type == null || Modifier.isAbstract(type.getModifiers())) {
            return null;
        }
        Form ofNumbers = listOfNumbers(type);
        if (ofNumbers != null) {
            return ofNumbers;
        }
        if (type.getEnclosingClass() != null) {
            return helper(type, type.getEnclosingClass());
        }
        if (name.endsWith("ImmutableList")) {
            Constructor<?> copy = Reflect.constructor(type, Collection.class);
            return FrozenForm.ofCollection(type, contents -> Reflect.construct(copy, Arrays.asList(contents)));
        }
        if (name.endsWith("utablePair")) {
            return new ObjectForm(type);
        }
        if (Reflect.constructor(type) == null) {
            return null;
        }
        if (it.unimi.dsi.fastutil.PriorityQueue.class.isAssignableFrom(type)) {
            return new OfQueue(type);
        }
        if (name.endsWith("OpenHashMap") || name.endsWith("OpenHashSet") || name.endsWith("OpenHashBigSet")) {
            return new Hashed(type);
        }
        return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type) ? new Plain(type) : null;
    }

    /** The lists that games keep many numbers in are stored as arrays, without boxing. */
    private static @Nullable Form listOfNumbers(Class<?> type) {
        if (type == IntArrayList.class) {
            return new WrapperForm<>(
                    IntArrayList.class, int[].class, IntArrayList::new, IntArrayList::toIntArray, (list, values) -> {
                        list.clear();
                        list.addElements(0, values);
                    });
        }
        if (type == LongArrayList.class) {
            return new WrapperForm<>(
                    LongArrayList.class,
                    long[].class,
                    LongArrayList::new,
                    LongArrayList::toLongArray,
                    (list, values) -> {
                        list.clear();
                        list.addElements(0, values);
                    });
        }
        return type != FloatArrayList.class
                ? null
                : new WrapperForm<>(
                        FloatArrayList.class,
                        float[].class,
                        FloatArrayList::new,
                        FloatArrayList::toFloatArray,
                        (list, values) -> {
                            list.clear();
                            list.addElements(0, values);
                        });
    }

    /** What the methods of {@code IntLists}, {@code IntSets} and their kin return. */
    private static @Nullable Form helper(Class<?> type, Class<?> helpers) {
        String kind = type.getSimpleName();
        if (kind.matches("Empty(List|Set|Map)")) {
            Field instance = Reflect.field(helpers, "EMPTY_" + kind.substring(5).toUpperCase(Locale.ROOT));
            return FrozenForm.ofSingleton(Objects.requireNonNull(Fields.get(instance, helpers)));
        }
        if (kind.equals("Singleton") && (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))) {
            int parts = Map.class.isAssignableFrom(type) ? 2 : 1;
            Method singleton = Reflect.method(helpers, "singleton", parts);
            return FrozenForm.ofCollection(type, one -> Objects.requireNonNull(Reflect.call(singleton, null, one)));
        }
        if (kind.matches("(Unmodifiable|Synchronized)(RandomAccessList|List|Set|Map|Collection)")) {
            Method wrap = Reflect.method(helpers, kind.startsWith("U") ? "unmodifiable" : "synchronize", 1);
            return new ViewForm<>(
                    type,
                    wrap.getParameterTypes()[0],
                    backing -> Objects.requireNonNull(Reflect.call(wrap, null, backing)));
        }
        if (kind.equals("OppositeImplicitComparator") || kind.equals("NaturalImplicitComparator")) {
            Field instance =
                    Reflect.field(helpers, kind.startsWith("O") ? "OPPOSITE_COMPARATOR" : "NATURAL_COMPARATOR");
            return FrozenForm.ofSingleton(Objects.requireNonNull(Fields.get(instance, helpers)));
        }
        return null;
    }

    /** A map's setting is its default value. If it has a comparator too, the setting is an array of both. */
    private static class Plain extends CollectionForm {
        private final @Nullable Method getDefault;
        private final @Nullable Method setDefault;

        Plain(Class<?> type) {
            super(type);
            boolean isMap = it.unimi.dsi.fastutil.Function.class.isAssignableFrom(type);
            getDefault = isMap ? Reflect.method(type, "defaultReturnValue", 0) : null;
            setDefault = isMap ? Reflect.method(type, "defaultReturnValue", 1) : null;
        }

        @Override
        final @Nullable Object setting(Object container) {
            Object comparator = super.setting(container);
            if (getDefault == null) {
                return comparator;
            }
            Object absent = Reflect.call(getDefault, container);
            return comparator == null ? absent : new Object[] {comparator, absent};
        }

        @Override
        final long layout(Object container) {
            return getDefault != null && super.setting(container) != null ? 1 : tableLayout(container);
        }

        @Override
        final Object create(Type element, @Nullable Object setting, long layout, int length) {
            if (setDefault == null) {
                return empty(setting, layout);
            }
            @Nullable
            Object[] both = layout == 1 ? (Object[]) Objects.requireNonNull(setting) : new Object[] {null, setting};
            Object map = empty(both[0], layout);
            Reflect.call(setDefault, map, both[1]);
            return map;
        }

        @Override
        final boolean adapt(Object container, @Nullable Object setting, int length) {
            if (setDefault == null) {
                return super.adapt(container, setting, length);
            }
            boolean sorted = super.setting(container) != null;
            if (sorted != setting instanceof Object[]) {
                return false;
            }
            Reflect.call(setDefault, container, setting instanceof Object[] both ? both[1] : setting);
            return true;
        }

        long tableLayout(Object container) {
            return 0;
        }

        Object empty(@Nullable Object comparator, long layout) {
            return super.create(Object.class, comparator, 0, 0);
        }
    }

    /** Its iterators give the zero or null key first, and then the slots from the last to the first. */
    private static final class Hashed extends Plain {
        private final Field keys = Reflect.field(type, "key");
        private final Field size = Reflect.field(type, "n");
        private final Field leastSize = Reflect.field(type, "minN");
        private final Field loadFactor = Reflect.field(type, "f");
        private final Method rehash = Reflect.method(type, "rehash", 1);
        private final @Nullable Constructor<?> sized = Reflect.constructor(type, size.getType(), float.class);

        Hashed(Class<?> type) {
            super(type);
        }

        @Override
        @Nullable
        Object[] contents(Object container) {
            @Nullable Object[] contents = super.contents(container);
            if (unorderedGroup() == 0) {
                return contents;
            }
            @Nullable Object[] bySlot = new Object[contents.length];
            for (int i = 0; i < contents.length; i += group) {
                System.arraycopy(contents, i, bySlot, contents.length - group - i, group);
            }
            // A big set's table is an array of segments.
            Object table = Fields.require(keys, container);
            return OpenTable.inOrderOfPutting(bySlot, name.endsWith("BigSet") ? Array.get(table, 0) : table, group);
        }

        @Override
        long tableLayout(Object container) {
            return OpenTable.layout(
                    slots(size, container), slots(leastSize, container), (float) Fields.require(loadFactor, container));
        }

        @Override
        Object empty(@Nullable Object comparator, long layout) {
            return layout == 0
                    ? super.empty(null, 0)
                    : Reflect.construct(sized, OpenTable.expectedKeysOf(layout), OpenTable.loadFactorOf(layout));
        }

        @Override
        void restoreLayout(Object container, long layout) {
            if (layout != 0 && OpenTable.sizeOf(layout) != slots(size, container)) {
                fill(container, NO_PARTS);
                Reflect.call(rehash, container, OpenTable.sizeOf(layout));
            }
        }

        private static int slots(Field field, Object container) {
            return ((Number) Fields.require(field, container)).intValue();
        }
    }

    /** A queue that is no collection. Putting its array's elements in again, in order, gives the same array. */
    private static final class OfQueue extends MutableForm {
        private final boolean isFifo = name.endsWith("FIFOQueue");
        private final Field elements = Reflect.field(type, name.endsWith("HeapPriorityQueue") ? "heap" : "array");
        private final @Nullable Field start = isFifo ? Reflect.field(type, "start") : null;

        OfQueue(Class<?> type) {
            super(type, type.getName(), 1, false);
        }

        @Override
        @Nullable
        Object[] contents(Object queue) {
            Object array = Fields.require(elements, queue);
            int first = start == null ? 0 : (int) Fields.require(start, queue);
            return IntStream.range(first, first + asQueue(queue).size())
                    .mapToObj(i -> Array.get(array, i % Array.getLength(array)))
                    .toArray();
        }

        @Override
        @Nullable
        Object setting(Object queue) {
            return asQueue(queue).comparator();
        }

        @Override
        Object create(Type element, @Nullable Object comparator, long layout, int length) {
            if (comparator == null) {
                return Reflect.construct(Reflect.constructor(type));
            }
            Class<?> comparators = Reflect.method(type, "comparator", 0).getReturnType();
            return Reflect.construct(Reflect.constructor(type, comparators), comparator);
        }

        @Override
        void fill(Object queue, @Nullable Object[] contents) {
            asQueue(queue).clear();
            for (Object element : contents) {
                asQueue(queue).enqueue(element);
            }
        }

        @Override
        boolean isKeyed() {
            return !isFifo;
        }

        private static it.unimi.dsi.fastutil.PriorityQueue asQueue(Object queue) {
            return (it.unimi.dsi.fastutil.PriorityQueue) queue;
        }
    }
}
