package quiver.internal.state;

import com.artemis.utils.Bag;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentHashMap.KeySetView;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JDK's and Artemis' collections that hold more than their elements and a comparator. */
@SuppressWarnings({"unchecked", "rawtypes", "JdkObsolete"})
final class JdkCollectionForms {
    private JdkCollectionForms() {}

    /** The order of a hash set or map follows the size of its table, so that is the layout, as a power of two. */
    static class Hashed extends CollectionForm {
        private static final int DEFAULT_BUCKETS = 16;

        Hashed(Class<?> type) {
            super(type);
        }

        /** One that has never held a key has no table yet, but may have been told what size to make. */
        @Override
        long layout(Object container) {
            long layout = layoutOfTable(container);
            return layout > 0 || type == ConcurrentHashMap.class || elementsOf(container).length > 0
                    ? layout
                    : Integer.numberOfTrailingZeros(Math.max(2, SerialForm.bucketsOf(container)));
        }

        /** A spliterator halves the table until one bucket is left. */
        long layoutOfTable(Object container) {
            Spliterator<?> buckets = (container instanceof Map map ? map.keySet() : (Set) container).spliterator();
            int halvings = 0;
            while (buckets.trySplit() != null) {
                halvings++;
            }
            return halvings;
        }

        int bucketsOf(long layout) {
            return layout == 0 ? DEFAULT_BUCKETS : OpenTable.sizeOf(layout);
        }

        @Override
        final Object create(Type element, @Nullable Object setting, long layout, int length) {
            int buckets = bucketsOf(layout);
            if (type == ConcurrentHashMap.class) {
                // It makes room for one key more than it is told to expect.
                return new ConcurrentHashMap<>(buckets - 1, 1);
            }
            // One that is fuller than the default allows was made with a higher load factor.
            float load = layout == 0 ? 0.75f : Math.max(0.75f, (float) length / group / buckets);
            if (type == Hashtable.class) {
                return new Hashtable<>(buckets, load);
            }
            return type == HashMap.class ? new HashMap<>(buckets, load) : new HashSet<>(buckets, load);
        }

        /** A table is made by the first key and grown by more. It never shrinks. */
        @Override
        final void restoreLayout(Object container, long layout) {
            int limit = bucketsOf(layout);
            for (int keys = 1; keys <= limit && layoutOfTable(container) < layout; keys *= 2) {
                for (int key = keys / 2; key < keys; key++) {
                    if (container instanceof Map map) {
                        map.put(key, key);
                    } else {
                        ((Set) container).add(key);
                    }
                }
            }
        }
    }

    /** The table of a {@code Hashtable} may have any size, and a new key goes to the front of its bucket. */
    static final class OfHashtable extends Hashed {
        OfHashtable() {
            super(Hashtable.class);
        }

        @Override
        @Nullable
        Object[] contents(Object container) {
            List<Map.Entry<?, ?>> entries = new ArrayList<>(((Map<?, ?>) container).entrySet());
            Collections.reverse(entries);
            return entries.stream()
                    .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                    .toArray();
        }

        @Override
        long layoutOfTable(Object container) {
            return SerialForm.bucketsOf(container);
        }

        @Override
        int bucketsOf(long layout) {
            return OpenTable.checkedSize(Math.max(layout, 1));
        }
    }

    /** The keys of a {@code ConcurrentHashMap}, which is the setting. The one element is what an added key maps to. */
    static final class ConcurrentKeys extends WholeForm {
        ConcurrentKeys() {
            super(KeySetView.class, KeySetView.class.getName(), 1, false);
        }

        @Override
        Object setting(Object keys) {
            return ((KeySetView<?, ?>) keys).getMap();
        }

        @Override
        @Nullable
        Object[] contents(Object keys) {
            return new Object[] {((KeySetView<?, ?>) keys).getMappedValue()};
        }

        @Override
        Type[] elementTypes(Type declared) {
            return new Type[] {Object.class};
        }

        @Override
        Object build(@Nullable Object setting, @Nullable Object[] contents, long layout) {
            ConcurrentHashMap map = (ConcurrentHashMap) Objects.requireNonNull(setting);
            return contents[0] == null ? map.keySet() : map.keySet(contents[0]);
        }
    }

    /** The setting is true for a map in access order. */
    static final class Linked extends CollectionForm {
        Linked() {
            super(LinkedHashMap.class);
        }

        @Override
        @Nullable
        Object setting(Object container) {
            return SerialForm.isInAccessOrder((LinkedHashMap<?, ?>) container) ? true : null;
        }

        @Override
        Object create(Type element, @Nullable Object setting, long layout, int length) {
            return new LinkedHashMap<>(16, 0.75f, setting != null);
        }
    }

    /**
     * The setting of an {@code EnumSet} or an {@code EnumMap} tells their class. It is the first key, or else an empty array
     * of keys, which names no constant that the game may drop.
     */
    static final class OfEnums extends CollectionForm {
        OfEnums(Class<?> type) {
            super(type);
        }

        @Override
        @Nullable
        Object setting(Object container) {
            Set<?> keys = container instanceof EnumMap<?, ?> map ? map.keySet() : (Set<?>) container;
            if (!keys.isEmpty()) {
                return keys.iterator().next();
            }
            Object anyKey = container instanceof EnumMap<?, ?> map
                    ? SerialForm.anyKeyFor(map)
                    : EnumSet.complementOf((EnumSet) container).stream()
                            .findFirst()
                            .orElse(null);
            return anyKey == null ? null : Array.newInstance(Reflect.classOf(anyKey), 0);
        }

        @Override
        Object create(Type element, @Nullable Object setting, long layout, int length) {
            Class<?> told = setting == null ? Reflect.erasure(element) : Reflect.classOf(setting);
            Class keys = told.isArray() ? told.getComponentType() : told;
            return type == EnumSet.class ? EnumSet.noneOf(keys) : new EnumMap<>(keys);
        }

        @Override
        boolean adapt(Object container, @Nullable Object setting, int length) {
            return true;
        }

        @Override
        boolean mayFailToLoad() {
            return false;
        }
    }

    /** What {@code Collections.newSetFromMap} makes of an {@code IdentityHashMap}. */
    static final class IdentitySet extends CollectionForm {
        IdentitySet() {
            super(Collections.newSetFromMap(new IdentityHashMap<>()).getClass(), true, true);
        }

        @Override
        @Nullable
        Object setting(Object container) {
            if (SerialForm.backingOf(container).getClass() != IdentityHashMap.class) {
                throw new Unstorable(type, "which is not made from an IdentityHashMap. Use another set");
            }
            return null;
        }

        @Override
        Object create(Type element, @Nullable Object setting, long layout, int length) {
            return Collections.newSetFromMap(new IdentityHashMap<>());
        }
    }

    /** The setting of Artemis' bag is an empty array like its own, since games cast {@code getData()}. */
    static final class OfBag extends MutableForm {
        OfBag() {
            super(Bag.class, Bag.class.getName(), 1, false);
        }

        @Override
        @Nullable
        Object[] contents(Object container) {
            Bag<Object> bag = (Bag<Object>) container;
            return Arrays.copyOf(bag.getData(), bag.size(), Object[].class);
        }

        @Override
        Object setting(Object container) {
            return Arrays.copyOf(((Bag<Object>) container).getData(), 0);
        }

        @Override
        Object create(Type element, @Nullable Object setting, long layout, int length) {
            return new Bag(
                    setting == null
                            ? Reflect.erasure(element)
                            : setting.getClass().getComponentType(),
                    Math.max(length, 1));
        }

        @Override
        void fill(Object container, @Nullable Object[] contents) {
            Bag bag = (Bag) container;
            bag.clear();
            for (Object element : contents) {
                bag.add(element);
            }
        }
    }

    /** {@code List.of} and {@code Stream.toList} make lists of the same classes, but only the second takes null. */
    static final class ImmutableList extends FrozenForm {
        private static final long REFUSES_NULL = 1;

        ImmutableList() {
            super(
                    List.class,
                    ContainerForm::elementsOf,
                    contents -> Arrays.stream(contents).toList());
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        long layout(Object container) {
            List<?> list = (List<?>) container;
            // It is its own copy just if it refuses null.
            return list.stream().noneMatch(Objects::isNull) && List.copyOf(list) == list ? REFUSES_NULL : 0;
        }

        @Override
        Object build(@Nullable Object setting, @Nullable Object[] contents, long layout) {
            return layout == REFUSES_NULL ? List.of(contents) : super.build(setting, contents, layout);
        }
    }
}
