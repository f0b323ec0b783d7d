package quiver;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A static field must be final, and nothing that it leads to may be able to change. The declared type cannot tell
 * {@code List.of()} from an {@code ArrayList}, so this looks at the objects themselves.
 */
final class BeConstant extends ArchCondition<JavaField> {
    /** Other libraries' classes that are documented as immutable, or that keep nothing from one use to the next. */
    private static final Pattern IMMUTABLE = Pattern.compile(String.join(
            "|",
            "java.lang.(Object|String|Class|Boolean|Character|Byte|Short|Integer|Long|Float|Double)",
            "java.lang.invoke.VarHandle.*",
            "java.lang.reflect.(Constructor|Field|Method)",
            "java.math.(BigDecimal|BigInteger|MathContext)",
            "java.time.\\w+",
            "java.util.Comparator\\$\\$Lambda.*",
            "java.util.regex.Pattern",
            "com.fasterxml.jackson.core.(JsonFactory|Base64Variant)"));

    private static final Pattern UNMODIFIABLE = Pattern.compile(
            "java.util.ImmutableCollections\\$.*|(java.util|it.unimi).*s\\$(Empty|Singleton|Unmodifiable).*");

    private final JavaClasses code;
    private final ClassLoader loader;
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());

    BeConstant(JavaClasses code, ClassLoader loader) {
        super("be constant");
        this.code = code;
        this.loader = loader;
    }

    @Override
    public void check(JavaField field, ConditionEvents events) {
        // What the compiler writes for enums and switches is out of the code's reach.
        if (!field.getModifiers().contains(JavaModifier.SYNTHETIC)) {
            visited.clear();
            faultOf(field)
                    .ifPresent(fault ->
                            events.add(SimpleConditionEvent.violated(field, field.getFullName() + ": " + fault)));
        }
    }

    private Optional<String> faultOf(JavaField declared) {
        try {
            Class<?> owner = Class.forName(declared.getOwner().getName(), false, loader);
            return faultOf(owner.getDeclaredField(declared.getName()), null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Optional<String> faultOf(Field field, @Nullable Object owner) {
        if (!Modifier.isFinal(field.getModifiers())) {
            return Optional.of(nameOf(field) + " is not final");
        }
        try {
            field.setAccessible(true);
            return field.getType().isPrimitive() ? Optional.empty() : faultIn(field.get(owner), field);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private Optional<String> faultIn(@Nullable Object value, Field holder) {
        if (value == null) {
            return Optional.empty();
        }
        Class<?> type = value.getClass();
        if (type.isArray()) {
            return faultInArray(value, holder);
        }
        if (!visited.add(value) || IMMUTABLE.matcher(type.getName()).matches()) {
            return Optional.empty();
        }
        if (UNMODIFIABLE.matcher(type.getName()).matches()) {
            Stream<?> members = value instanceof Map<?, ?> map
                    ? Stream.concat(map.keySet().stream(), map.values().stream())
                    : ((Collection<?>) value).stream();
            return first(members.map(member -> faultIn(member, holder)));
        }
        return first(Stream.<Class<?>>iterate(type, BeConstant::mayHaveState, Class::getSuperclass)
                .map(level -> faultInFields(level, value, holder)));
    }

    private Optional<String> faultInFields(Class<?> level, Object value, Field holder) {
        if (!level.getName().startsWith("quiver.")) {
            return value instanceof Enum
                    ? Optional.empty()
                    : Optional.of(nameOf(holder) + " holds a " + level.getName() + ", not known to be immutable");
        }
        return first(Stream.of(level.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .map(field -> faultOf(field, value)));
    }

    /** A lookup table is constant if the code that can reach it does nothing but read it. */
    private Optional<String> faultInArray(Object array, Field holder) {
        int length = Array.getLength(array);
        if (length == 0) {
            return Optional.empty();
        }
        if (!holder.getType().isArray() || (holder.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0) {
            return Optional.of(nameOf(holder) + " holds an array where its uses cannot be followed");
        }
        return ArrayUses.firstWriteOrEscape(holder, neighboursOf(holder))
                .map(method -> nameOf(holder) + " is written or handed on in " + method)
                .or(() -> first(IntStream.range(0, length).mapToObj(i -> faultIn(Array.get(array, i), holder))));
    }

    private List<String> neighboursOf(Field field) {
        return code.stream()
                .filter(type ->
                        type.getPackageName().equals(field.getDeclaringClass().getPackageName()))
                .map(JavaClass::getName)
                .toList();
    }

    private static boolean mayHaveState(Class<?> type) {
        return type != Object.class && type != Record.class;
    }

    private static Optional<String> first(Stream<Optional<String>> faults) {
        return faults.flatMap(Optional::stream).findFirst();
    }

    private static String nameOf(Field field) {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }
}
