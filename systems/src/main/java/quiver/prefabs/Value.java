package quiver.prefabs;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.internal.world.Reflection;

/**
 * What a file gives a field. No two entities share a container or an object that was made for them: the game may change
 * one, and a world's hash sees what is shared, which a load would not keep for the entities spawned after it.
 */
interface Value {
    /** The value for one more entity. */
    @Nullable
    Object make();

    /** Makes an object that the entity has already into this value, without allocating, or returns false. */
    default boolean refill(Object own) {
        return false;
    }

    /** A number, a text, or anything else that a save stores by value or by name. */
    record Fixed(@Nullable Object value) implements Value {
        @Override
        public @Nullable Object make() {
            return value;
        }
    }

    /** An array of anything that is fixed. */
    record FixedArray(Object array) implements Value {
        @Override
        public Object make() {
            Object copy = Array.newInstance(array.getClass().getComponentType(), Array.getLength(array));
            refill(copy);
            return copy;
        }

        @Override
        public boolean refill(Object own) {
            boolean fits = Array.getLength(own) == Array.getLength(array);
            if (fits) {
                System.arraycopy(array, 0, own, 0, Array.getLength(array));
            }
            return fits;
        }
    }

    record Elements(Supplier<Object> empty, List<Value> elements) implements Value {
        @Override
        public Object make() {
            return filled(this, empty.get());
        }

        @Override
        @SuppressWarnings("unchecked")
        public boolean refill(Object own) {
            Collection<@Nullable Object> collection = (Collection<@Nullable Object>) own;
            collection.clear();
            for (int i = 0; i < elements.size(); i++) {
                collection.add(elements.get(i).make());
            }
            return true;
        }
    }

    record Entries(Supplier<Object> empty, List<Value> keys, List<Value> values) implements Value {
        @Override
        public Object make() {
            return filled(this, empty.get());
        }

        @Override
        @SuppressWarnings("unchecked")
        public boolean refill(Object own) {
            Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) own;
            map.clear();
            for (int i = 0; i < keys.size(); i++) {
                map.put(keys.get(i).make(), values.get(i).make());
            }
            return true;
        }
    }

    /** An object of one of the game's classes. */
    record Filled(Class<?> type, FieldFiller fields) implements Value {
        @Override
        public Object make() {
            return filled(this, Reflection.instantiate(type));
        }

        @Override
        public boolean refill(Object own) {
            fields.accept(own);
            return true;
        }
    }

    private static Object filled(Value value, Object empty) {
        value.refill(empty);
        return empty;
    }
}
