package quiver.state;

import com.artemis.utils.Bag;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** The mutable collections and maps of the JDK and fastutil, and Artemis' {@code Bag}. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class CollectionForm extends ContainerForm {
    private final @Nullable Constructor<?> plain;
    private final @Nullable Constructor<?> sorted;
    private final boolean hasDefaultValue;

    CollectionForm(Class<?> type) {
        super(type, type.getName(), Map.class.isAssignableFrom(type) ? 2 : 1, isHashOrdered(type));
        plain = Forms.constructor(type);
        sorted = Forms.constructor(type, Comparator.class);
        hasDefaultValue = it.unimi.dsi.fastutil.Function.class.isAssignableFrom(type);
    }

    /** A map's keys and values in turn, or a collection's elements. */
    static @Nullable Object[] contentsOf(Object container) {
        if (container instanceof Map<?, ?> map) {
            List<@Nullable Object> contents = new ArrayList<>();
            map.forEach((key, value) -> Collections.addAll(contents, key, value));
            return contents.toArray();
        }
        return container instanceof Bag<?> bag
                ? Arrays.copyOf(((Bag<Object>) bag).getData(), bag.size(), Object[].class)
                : ((Collection<?>) container).toArray();
    }

    @Override
    @Nullable
    Object[] contents(Object container) {
        return contentsOf(container);
    }

    /** For a set or map of enums it is any of the keys, which tells their class. */
    @Override
    @Nullable
    Object setting(Object container) {
        if (container instanceof EnumSet set) {
            return (set.isEmpty() ? EnumSet.complementOf(set) : set)
                    .stream().findFirst().orElse(null);
        }
        if (container instanceof EnumMap<?, ?> map) {
            return map.isEmpty() ? null : map.keySet().iterator().next();
        }
        Object comparator = comparatorOf(container);
        if (comparator != null && (sorted == null || hasDefaultValue)) {
            throw new Unstorable(type, "which has a comparator. Use a TreeMap or a TreeSet");
        }
        return hasDefaultValue ? invoke(defaultValueMethod(0), container) : comparator;
    }

    @Override
    Object empty(Type element, @Nullable Object setting, int length) {
        if (type == EnumSet.class || type == EnumMap.class) {
            Class keys = setting == null ? Forms.erasure(element) : Forms.classOf(setting);
            return type == EnumSet.class ? EnumSet.noneOf(keys) : new EnumMap<>(keys);
        }
        if (type == Bag.class) {
            return new Bag<>(Forms.erasure(element), Math.max(length, 1));
        }
        if (setting != null && !hasDefaultValue) {
            return Forms.construct(Objects.requireNonNull(sorted), setting);
        }
        Object container = Forms.construct(Objects.requireNonNull(plain));
        if (setting != null) {
            invoke(defaultValueMethod(1), container, setting);
        }
        return container;
    }

    @Override
    Object fill(@Nullable Object container, @Nullable Object[] contents) {
        if (container instanceof Map map) {
            map.clear();
            for (int i = 0; i < contents.length; i += 2) {
                map.put(contents[i], contents[i + 1]);
            }
        } else if (container instanceof Bag bag) {
            bag.clear();
            for (Object element : contents) {
                bag.add(element);
            }
        } else {
            Collection collection = (Collection) Objects.requireNonNull(container);
            collection.clear();
            Collections.addAll(collection, contents);
        }
        return container;
    }

    private static boolean isHashOrdered(Class<?> type) {
        return type.getSimpleName().contains("Hash") && !type.getSimpleName().contains("Linked");
    }

    private static @Nullable Object comparatorOf(Object container) {
        if (container instanceof SortedMap<?, ?> map) {
            return map.comparator();
        }
        if (container instanceof SortedSet<?> set) {
            return set.comparator();
        }
        return container instanceof PriorityQueue<?> queue ? queue.comparator() : null;
    }

    // The interface's own methods are optional, and fastutil's primitive maps leave them out.
    private Method defaultValueMethod(int parameters) {
        return Arrays.stream(type.getMethods())
                .filter(method ->
                        method.getName().equals("defaultReturnValue") && method.getParameterCount() == parameters)
                .findAny()
                .orElseThrow();
    }

    private static @Nullable Object invoke(Method method, Object map, Object... arguments) {
        try {
            return method.invoke(map, arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot reach the default value of a " + map.getClass() + ".", e);
        }
    }
}
