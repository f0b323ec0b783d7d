package quiver.internal.state;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The reflection that forms share. */
public final class Reflect {
    private Reflect() {}

    /** An enum constant with a body has a class of its own, which is not the one that matters. */
    static Class<?> classOf(Object value) {
        return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    }

    static Class<?> erasure(Type declared) {
        Type type = Generics.plain(declared);
        if (type instanceof Class<?> plain) {
            return plain;
        }
        if (type instanceof ParameterizedType generic) {
            return erasure(generic.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return erasure(array.getGenericComponentType()).arrayType();
        }
        return erasure(
                type instanceof WildcardType wildcard
                        ? wildcard.getUpperBounds()[0]
                        : ((TypeVariable<?>) type).getBounds()[0]);
    }

    /** A class and its superclasses, without {@code Object}. */
    static Stream<Class<?>> lineage(Class<?> type) {
        return Stream.<Class<?>>iterate(type, each -> each != null && each != Object.class, Class::getSuperclass);
    }

    /** A class, or null if the loader lacks it or what it needs. It is not initialised, so none of its code runs. */
    public static @Nullable Class<?> find(String name, @Nullable ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | LinkageError e) {
            return null;
        }
    }

    /** The value of a new field or array element of this type. */
    static @Nullable Object zeroOf(Class<?> type) {
        return Array.get(Array.newInstance(type, 1), 0);
    }

    static @Nullable Constructor<?> constructor(Class<?> type, Class<?>... parameters) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(parameters);
            return constructor.trySetAccessible() ? constructor : null;
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    static Object construct(@Nullable Constructor<?> constructor, @Nullable Object... arguments) {
        try {
            return Objects.requireNonNull(constructor).newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            Misfit misfit = new Misfit("The constructor of "
                    + Objects.requireNonNull(constructor).getDeclaringClass().getSimpleName() + " threw " + causeOf(e)
                    + ".");
            misfit.initCause(e);
            throw misfit;
        }
    }

    /** A field of a library's class. A version that lacks it cannot be stored. */
    static Field field(Class<?> type, String name) {
        return lineage(type)
                .flatMap(each -> Arrays.stream(each.getDeclaredFields()))
                .filter(field -> field.getName().equals(name) && field.trySetAccessible())
                .findFirst()
                .orElseThrow(() -> unknownVersion(type));
    }

    /** A method of a library's class, of which it has only one with so many parameters. */
    static Method method(Class<?> type, String name, int parameters) {
        return lineage(type)
                .flatMap(each -> Arrays.stream(each.getDeclaredMethods()))
                .filter(method -> method.getName().equals(name)
                        && method.getParameterCount() == parameters
                        && !method.isBridge()
                        && method.trySetAccessible())
                .findFirst()
                .orElseThrow(() -> unknownVersion(type));
    }

    public static @Nullable Object call(Method method, @Nullable Object target, @Nullable Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw causeOf(e) instanceof RuntimeException thrown ? thrown : new IllegalStateException(causeOf(e));
        }
    }

    private static Throwable causeOf(ReflectiveOperationException e) {
        return e instanceof InvocationTargetException thrown ? thrown.getTargetException() : e;
    }

    private static Unstorable unknownVersion(Class<?> type) {
        return new Unstorable(type, "from a version that Quiver does not know. Teach it by SaveRules.withType()");
    }
}
