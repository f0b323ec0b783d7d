package quiver.internal.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms of libGDX's collections and plain values. They use reflection, so that Quiver does not need libGDX. */
final class GdxForms {
    static final String PACKAGE = "com.badlogic.";

    /** Those whose fields are all that they mean, and hold no hash code, address or listener. */
    private static final Pattern PLAIN = Pattern.compile("com\\.badlogic\\.gdx\\.(graphics\\.Color"
            + "|math\\.(Vector[234]|GridPoint[23]|Rectangle|Circle|Ellipse|Polygon|Polyline|Matrix[34]|Affine2|Quaternion"
            + "|Plane|WindowedMean|collision\\.(BoundingBox|Ray|Segment|Sphere))"
            + "|utils\\.(Bits|StringBuilder|BinaryHeap|BinaryHeap\\$Node))");

    private GdxForms() {}

    static boolean isPlain(String name) {
        return PLAIN.matcher(name).matches();
    }

    static @Nullable Form named(String name) {
        Class<?> type = Reflect.find(name, GdxForms.class.getClassLoader());
        if (type == null) {
            return null;
        }
        if (isPlain(name)) {
            return new ObjectForm(type);
        }
        return switch (name.replace("com.badlogic.gdx.", "")) {
            case "utils.Array",
                    "utils.SnapshotArray",
                    "utils.DelayedRemovalArray",
                    "utils.BooleanArray",
                    "utils.ByteArray",
                    "utils.CharArray",
                    "utils.ShortArray",
                    "utils.IntArray",
                    "utils.LongArray",
                    "utils.FloatArray" -> new OfArrays(type, "items");
            case "utils.ArrayMap" -> new OfArrays(type, "keys", "values");
            case "utils.Queue", "utils.LongQueue" -> new OfQueue(type);
            case "utils.ObjectSet", "utils.OrderedSet", "utils.IntSet" -> new Hashed(type, 1);
            case "utils.ObjectMap",
                    "utils.OrderedMap",
                    "utils.IdentityMap",
                    "utils.ObjectIntMap",
                    "utils.ObjectLongMap",
                    "utils.ObjectFloatMap",
                    "utils.IntMap",
                    "utils.IntIntMap",
                    "utils.IntFloatMap",
                    "utils.LongMap" -> new Hashed(type, 2);
            case "math.RandomXS128" -> new RandomForm(type, RandomForm.RANDOM_BYTES + 2 * Long.BYTES);
            default -> null;
        };
    }

    private static Object emptyArrayLike(Object array, int length) {
        return Array.newInstance(array.getClass().getComponentType(), length);
    }

    /** A list or map in plain arrays. Its setting is whether it is ordered, and then an empty array like each. */
    private static final class OfArrays extends MutableForm {
        private final Field size = Reflect.field(type, "size");
        private final Field ordered = Reflect.field(type, "ordered");
        private final List<Field> arrays;

        OfArrays(Class<?> type, String... arrays) {
            super(type, type.getName(), arrays.length, false);
            this.arrays =
                    Stream.of(arrays).map(array -> Reflect.field(type, array)).toList();
        }

        @Override
        @Nullable
        Object[] contents(Object container) {
            Object[] columns = arrays.stream()
                    .map(array -> Fields.require(array, container))
                    .toArray();
            return IntStream.range(0, group * (int) Fields.require(size, container))
                    .mapToObj(i -> Array.get(columns[i % group], i / group))
                    .toArray();
        }

        @Override
        Object setting(Object container) {
            return Stream.concat(
                            Stream.of(Fields.require(ordered, container)),
                            arrays.stream().map(array -> emptyArrayLike(Fields.require(array, container), 0)))
                    .toArray();
        }

        @Override
        Object create(Type element, @Nullable Object setting, long layout, int length) {
            Object container = Reflect.construct(Reflect.constructor(type));
            Object[] settings = (Object[]) Objects.requireNonNull(setting);
            for (int i = 0; i < group; i++) {
                Fields.set(arrays.get(i), container, emptyArrayLike(settings[1 + i], Math.max(length / group, 8)));
            }
            adapt(container, setting, length);
            return container;
        }

        @Override
        boolean adapt(Object container, @Nullable Object setting, int length) {
            Fields.set(ordered, container, ((Object[]) Objects.requireNonNull(setting))[0]);
            return true;
        }

        @Override
        void fill(Object container, @Nullable Object[] contents) {
            int count = contents.length / group;
            for (int i = 0; i < group; i++) {
                Object array = Fields.require(arrays.get(i), container);
                if (Array.getLength(array) < count) {
                    array = emptyArrayLike(array, count);
                    Fields.set(arrays.get(i), container, array);
                } else if (array instanceof Object[] objects) {
                    Arrays.fill(objects, null);
                }
                for (int element = 0; element < count; element++) {
                    Array.set(array, element, contents[element * group + i]);
                }
            }
            Fields.set(size, container, count);
        }
    }

    private static final class OfQueue extends MutableForm {
        private final Field size = Reflect.field(type, "size");
        private final Method get = Reflect.method(type, "get", 1);
        private final Method addLast = Reflect.method(type, "addLast", 1);
        private final Method clear = Reflect.method(type, "clear", 0);

        OfQueue(Class<?> type) {
            super(type, type.getName(), 1, false);
        }

        @Override
        @Nullable
        Object[] contents(Object queue) {
            return IntStream.range(0, (int) Fields.require(size, queue))
                    .mapToObj(i -> Reflect.call(get, queue, i))
                    .toArray();
        }

        @Override
        Object create(Type element, @Nullable Object setting, long layout, int length) {
            return Reflect.construct(Reflect.constructor(type));
        }

        @Override
        void fill(Object queue, @Nullable Object[] contents) {
            Reflect.call(clear, queue);
            for (Object element : contents) {
                Reflect.call(addLast, queue, element);
            }
        }
    }

    /**
     * A hash set or map. It is read from its tables, which disturbs none of the iterators that libGDX reuses, and which
     * works on one from format 1, whose keys may be in the wrong slots.
     */
    private static final class Hashed extends MutableForm {
        private final Field keys = Reflect.field(type, "keyTable");
        private final Field loadFactor = Reflect.field(type, "loadFactor");
        private final boolean hasZeroKey = keys.getType().getComponentType().isPrimitive();
        private final Method put = Reflect.method(type, group == 1 ? "add" : "put", group);
        private final Method contains = Reflect.method(type, group == 1 ? "contains" : "containsKey", 1);
        private final Method clear = Reflect.method(type, "clear", 0);
        private final Method resize = Reflect.method(type, "resize", 1);
        private final @Nullable Field values = group == 2 ? Reflect.field(type, "valueTable") : null;
        private final @Nullable Field hasZero = hasZeroKey ? Reflect.field(type, "hasZeroValue") : null;
        private final @Nullable Field zeroValue = hasZeroKey && group == 2 ? Reflect.field(type, "zeroValue") : null;
        private final @Nullable Field order =
                unorderedGroup() == 0 ? Reflect.field(type, group == 1 ? "items" : "keys") : null;

        Hashed(Class<?> type, int group) {
            super(type, type.getName(), group, !type.getSimpleName().startsWith("Ordered"));
        }

        @Override
        @Nullable
        Object[] contents(Object container) {
            Object keyTable = Fields.require(keys, container);
            Object valueTable = values == null ? null : Fields.require(values, container);
            List<@Nullable Object> bySlot = new ArrayList<>();
            for (int slot = 0; slot < Array.getLength(keyTable); slot++) {
                if (!OpenTable.isEmptySlot(keyTable, slot)) {
                    add(bySlot, Array.get(keyTable, slot), valueTable == null ? null : Array.get(valueTable, slot));
                }
            }
            if (hasZero != null && (boolean) Fields.require(hasZero, container)) {
                Object zero = Reflect.zeroOf(keys.getType().getComponentType());
                add(bySlot, zero, zeroValue == null ? null : Fields.get(zeroValue, container));
            }
            if (name.endsWith("IdentityMap")) {
                CollectionForm.checkKeptByIdentity(type, bySlot.toArray(), group);
            }
            return order == null
                    ? OpenTable.inOrderOfPutting(bySlot.toArray(), keyTable, group)
                    : inOrder(bySlot, Fields.require(order, container));
        }

        /** An ordered one's setting is whether removing a key keeps the order of the rest. */
        @Override
        @Nullable
        Object setting(Object container) {
            Object list = order == null ? null : Fields.require(order, container);
            return list == null ? null : Fields.get(Reflect.field(list.getClass(), "ordered"), list);
        }

        @Override
        long layout(Object container) {
            int size = Integer.highestOneBit(Array.getLength(Fields.require(keys, container)));
            return OpenTable.layout(size, size, (float) Fields.require(loadFactor, container));
        }

        @Override
        Object create(Type element, @Nullable Object setting, long layout, int length) {
            Object container = Reflect.construct(
                    Reflect.constructor(type, int.class, float.class),
                    OpenTable.expectedKeysOf(layout),
                    OpenTable.loadFactorOf(layout));
            adapt(container, setting, length);
            return container;
        }

        @Override
        boolean adapt(Object container, @Nullable Object setting, int length) {
            if (order != null) {
                Object list = Fields.require(order, container);
                Fields.set(Reflect.field(list.getClass(), "ordered"), list, setting);
            }
            return true;
        }

        @Override
        void restoreLayout(Object container, long layout) {
            if (OpenTable.sizeOf(layout) != OpenTable.sizeOf(layout(container))) {
                Reflect.call(clear, container);
                Reflect.call(resize, container, OpenTable.sizeOf(layout));
            }
        }

        @Override
        void fill(Object container, @Nullable Object[] contents) {
            Reflect.call(clear, container);
            for (int i = 0; i < contents.length; i += group) {
                Reflect.call(put, container, Arrays.copyOfRange(contents, i, i + group));
            }
        }

        @Override
        boolean isKeyed() {
            return true;
        }

        @Override
        boolean finds(Object container, @Nullable Object key) {
            return Boolean.TRUE.equals(Reflect.call(contains, container, key));
        }

        private void add(List<@Nullable Object> contents, @Nullable Object key, @Nullable Object value) {
            contents.add(key);
            if (group == 2) {
                contents.add(value);
            }
        }

        private @Nullable Object[] inOrder(List<@Nullable Object> bySlot, Object orderedKeys) {
            IdentityHashMap<@Nullable Object, @Nullable Object> valueByKey = new IdentityHashMap<>();
            for (int i = 0; i < bySlot.size(); i += group) {
                valueByKey.put(bySlot.get(i), bySlot.get(i + group - 1));
            }
            List<@Nullable Object> contents = new ArrayList<>();
            for (Object key : new OfArrays(orderedKeys.getClass(), "items").contents(orderedKeys)) {
                add(contents, key, valueByKey.get(key));
            }
            return contents.toArray();
        }
    }
}
