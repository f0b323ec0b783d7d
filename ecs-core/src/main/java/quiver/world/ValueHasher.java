package quiver.world;

import com.artemis.Entity;
import com.artemis.utils.IntBag;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quiver.state.StateHasher;
import quiver.state.Stateful;

/** Hashes a game's own objects by content, without relying on identity or on any JDK's iteration order. */
final class ValueHasher {
    private static final int MAX_DEPTH = 256;

    private final Map<Class<?>, List<Field>> fieldsByClass = new HashMap<>();
    private final IdentityHashMap<Object, Integer> visitOrder = new IdentityHashMap<>();
    private final List<Object> visits = new ArrayList<>();
    private StateHasher hasher;
    private int depth;

    ValueHasher(StateHasher hasher) {
        this.hasher = hasher;
    }

    void add(@Nullable Object value) {
        if (value == null) {
            hasher.add(Long.MIN_VALUE);
        } else if (value instanceof Float || value instanceof Double) {
            hasher.add(Double.doubleToLongBits(((Number) value).doubleValue()));
        } else if (value instanceof Number number) {
            hasher.add(number.longValue());
        } else if (value instanceof Enum<?> constant) {
            hasher.add(constant.name());
        } else if (value instanceof Class<?> type) {
            hasher.add(type.getName());
        } else if (value instanceof CharSequence || value instanceof Boolean || value instanceof Character) {
            hasher.add(value.toString());
        } else if (value instanceof Entity entity) {
            hasher.add(entity.getId());
        } else if (value instanceof Stateful stateful) {
            stateful.hashState(hasher);
        } else {
            addComposite(value);
        }
    }

    // An object met again is hashed as a back reference, which ends cycles and keeps shared parts linear.
    private void addComposite(Object value) {
        Integer earlier = visitOrder.putIfAbsent(value, visitOrder.size());
        if (earlier != null) {
            hasher.add(earlier);
            return;
        }
        visits.add(value);
        if (++depth > MAX_DEPTH) {
            throw new IllegalStateException("Cannot hash a " + value.getClass().getName() + " nested over " + MAX_DEPTH
                    + " objects deep. Mark the field that leads to it transient.");
        }
        addParts(value);
        if (--depth == 0) {
            forgetVisitsAfter(0);
        }
    }

    private void addParts(Object value) {
        if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            for (int i = 0; i < length; i++) {
                add(Array.get(value, i));
            }
            hasher.add(length);
        } else if (value instanceof IntBag bag) {
            addParts(Arrays.copyOf(bag.getData(), bag.size()));
        } else if (value instanceof Map<?, ?> map) {
            addUnordered(map.entrySet().stream()
                    .map(entry -> Arrays.asList(entry.getKey(), entry.getValue()))
                    .toList());
        } else if (value instanceof Set<?> set) {
            addUnordered(set);
        } else if (value instanceof Collection<?> collection) {
            addParts(collection.toArray());
        } else {
            // A lambda's class has no name that is the same from run to run.
            hasher.add(value.getClass().isHidden() ? "" : value.getClass().getName());
            for (Field field : fieldsByClass.computeIfAbsent(
                    value.getClass(), type -> Reflection.instanceFields(type, Object.class))) {
                add(read(field, value));
            }
        }
    }

    // Each element starts from the same visited objects, so that the sum does not depend on their order.
    private void addUnordered(Collection<?> elements) {
        StateHasher outer = hasher;
        int visited = visitOrder.size();
        long sum = 0;
        for (Object element : elements) {
            hasher = new StateHasher();
            add(element);
            sum += hasher.hash();
            forgetVisitsAfter(visited);
        }
        hasher = outer;
        hasher.add(sum);
    }

    private void forgetVisitsAfter(int count) {
        while (visits.size() > count) {
            visitOrder.remove(visits.remove(visits.size() - 1));
        }
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException | InaccessibleObjectException e) {
            throw new IllegalStateException(
                    "Cannot hash a component that holds a " + owner.getClass().getName()
                            + ". Mark that field transient.",
                    e);
        }
    }
}
