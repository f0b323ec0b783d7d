package quiver.internal.parallel;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Whether an object itself can change, and whether {@link Checksums} would show that. */
public enum Mutability {
    IMMUTABLE,
    VISIBLE,
    HIDDEN;

    private static final Set<Class<?>> VALUES = Set.of(
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class,
            String.class,
            Class.class);

    private static final List<Class<?>> SUMMED = List.of(Collection.class, Map.class, Number.class, BitSet.class);

    private static final List<String> IMMUTABLE_PREFIXES =
            List.of("java.time.", "java.util.ImmutableCollections$", "java.util.Collections$Empty");

    static Mutability ofArray(Object array) {
        return Array.getLength(array) == 0 ? IMMUTABLE : VISIBLE;
    }

    static Mutability ofFields(List<Field> fields) {
        return fields.stream().allMatch(field -> Modifier.isFinal(field.getModifiers())) ? IMMUTABLE : VISIBLE;
    }

    static Mutability ofJdkObject(Object object) {
        Class<?> type = object.getClass();
        if (VALUES.contains(type)
                || object instanceof Enum
                || IMMUTABLE_PREFIXES.stream().anyMatch(type.getName()::startsWith)) {
            return IMMUTABLE;
        }
        return SUMMED.stream().anyMatch(summed -> summed.isInstance(object)) ? VISIBLE : HIDDEN;
    }
}
