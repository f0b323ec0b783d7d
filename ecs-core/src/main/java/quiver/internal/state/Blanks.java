package quiver.internal.state;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisStd;

/**
 * Makes objects whose fields are about to be set. No constructor runs if the snapshot has every field, so that loading
 * has no side effects. Otherwise one must, since only it runs the initialisers of transient and added fields.
 */
final class Blanks {
    private Blanks() {}

    /** The added fields are those that the snapshot is known to lack. */
    static Supplier<?> of(Class<?> type, List<Field> added, boolean mayLackOthers) {
        Supplier<?> unconstructed = new ObjenesisStd(false).getInstantiatorOf(type)::newInstance;
        if (added.isEmpty() && !mayLackOthers) {
            return unconstructed;
        }
        List<Constructor<?>> shortestFirst = Arrays.stream(type.getDeclaredConstructors())
                .filter(constructor -> !constructor.isSynthetic() && constructor.trySetAccessible())
                .sorted(Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                        .thenComparing(Constructor::toString))
                .toList();
        return () -> {
            for (Constructor<?> constructor : shortestFirst) {
                try {
                    return Reflect.construct(
                            constructor,
                            Arrays.stream(constructor.getParameterTypes())
                                    .map(Blanks::placeholder)
                                    .toArray());
                } catch (Misfit refusal) {
                    // Another constructor may ask for less.
                }
            }
            if (added.isEmpty()) {
                return unconstructed.get();
            }
            throw new Misfit(Fields.describe(added.get(0)) + " is new, and no constructor would run to initialise it. "
                    + "Give the class one without arguments.");
        };
    }

    /** An argument that few constructors refuse. */
    private static @Nullable Object placeholder(Class<?> type) {
        if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), 0);
        }
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants()).findFirst().orElse(null);
        }
        return Stream.of("", new ArrayList<>(), new HashSet<>(), new HashMap<>())
                .filter(type::isInstance)
                .findFirst()
                .map(Object.class::cast)
                .orElse(Reflect.zeroOf(type));
    }
}
