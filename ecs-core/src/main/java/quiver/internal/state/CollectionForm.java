package quiver.internal.state;

import java.lang.reflect.Constructor;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mutable {@code Collection} or {@code Map} that is made by its constructor. Its setting is its comparator. */
@SuppressWarnings({"unchecked", "rawtypes"})
class CollectionForm extends MutableForm {
    private final @Nullable Constructor<?> plain;
    private final @Nullable Constructor<?> sorted;
    private final boolean keyed;
    private final boolean byIdentity;

    CollectionForm(Class<?> type) {
        this(
                type,
                isHashOrdered(type),
                type == IdentityHashMap.class || type.getSimpleName().startsWith("Reference"));
    }

    CollectionForm(Class<?> type, boolean unordered, boolean byIdentity) {
        super(type, type.getName(), Map.class.isAssignableFrom(type) ? 2 : 1, unordered);
        plain = Reflect.constructor(type);
        sorted = Reflect.constructor(type, Comparator.class);
        keyed = Stream.of(Map.class, Set.class, PriorityQueue.class).anyMatch(kind -> kind.isAssignableFrom(type));
        this.byIdentity = byIdentity && keyed;
    }

    /** Equal texts and boxes are stored once, so a map that tells them apart by identity would lose its keys. */
    static void checkKeptByIdentity(Class<?> type, @Nullable Object[] contents, int group) {
        for (int i = 0; i < contents.length; i += group) {
            Object key = contents[i];
            if (key != null && !(key instanceof Enum) && ScalarForm.suits(key.getClass())) {
                throw new Unstorable(type, "whose keys are texts or boxes. Use one that compares by equals()");
            }
        }
    }

    @Override
    @Nullable
    Object[] contents(Object container) {
        @Nullable Object[] contents = elementsOf(container);
        if (byIdentity) {
            checkKeptByIdentity(type, contents, group);
        }
        return contents;
    }

    @Override
    @Nullable
    Object setting(Object container) {
        if (container instanceof SortedMap<?, ?> map) {
            return map.comparator();
        }
        if (container instanceof SortedSet<?> set) {
            return set.comparator();
        }
        return container instanceof PriorityQueue<?> queue ? queue.comparator() : null;
    }

    @Override
    Object create(Type element, @Nullable Object setting, long layout, int length) {
        return setting == null ? Reflect.construct(plain) : Reflect.construct(sorted, setting);
    }

    /** A container keeps the comparator that it was made with, which is refilled too, unless it is immutable. */
    @Override
    boolean adapt(Object container, @Nullable Object setting, int length) {
        Object own = setting(container);
        return Objects.equals(own, setting)
                || (own != null
                        && setting != null
                        && own.getClass() == setting.getClass()
                        && !own.getClass().isRecord()
                        && !(own instanceof Enum));
    }

    @Override
    final void fill(Object container, @Nullable Object[] contents) {
        if (container instanceof Map map) {
            map.clear();
            for (int i = 0; i < contents.length; i += 2) {
                map.put(contents[i], contents[i + 1]);
            }
        } else if (container instanceof CopyOnWriteArrayList list) {
            list.clear();
            list.addAll(Arrays.asList(contents));
        } else {
            ((Collection) container).clear();
            Collections.addAll((Collection) container, contents);
        }
    }

    @Override
    final boolean isKeyed() {
        return keyed;
    }

    @Override
    final boolean finds(Object container, @Nullable Object key) {
        return container instanceof Map map
                ? map.containsKey(key)
                : !(container instanceof Set set) || set.contains(key);
    }

    private static boolean isHashOrdered(Class<?> type) {
        return type.getSimpleName().contains("Hash") && !type.getSimpleName().contains("Linked");
    }
}
