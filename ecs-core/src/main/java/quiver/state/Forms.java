package quiver.state;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.PooledComponent;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses the {@link Form} of a class, and does the reflection that forms share. */
final class Forms {
    static final int MAX_DIMENSIONS = 8;

    private static final String FASTUTIL = "it.unimi.dsi.fastutil.";

    private Forms() {}

    /** The form of a class that is not built in. */
    static Form of(Class<?> type) {
        if (type.isArray()) {
            return type.getComponentType().isPrimitive() ? new NumbersForm(type) : new ArrayForm(type);
        }
        if (type.isEnum()) {
            return new ScalarForm(type);
        }
        boolean collection = Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
        if (collection && type.getName().startsWith(FASTUTIL) && constructor(type) != null) {
            return new CollectionForm(type);
        }
        if (type.isHidden() || type.isAnonymousClass() || (type.isLocalClass() && !type.isRecord())) {
            throw new Unstorable(type, "which has no lasting name. Use an enum or a static class");
        }
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            throw new Unstorable(type, "which is an inner class. Make it static");
        }
        if (Stateful.class.isAssignableFrom(type) || BaseSystem.class.isAssignableFrom(type)) {
            throw new Unstorable(type, "which is not one of this world's. Make it a service or a system");
        }
        if (Modifier.isAbstract(type.getModifiers()) || !isGameClass(type)) {
            throw new Unstorable(type, "whose contents are not the game's own. Keep them in a class of yours");
        }
        return new ObjectForm(type);
    }

    /** Whether the fields of a class are the game's own to store, rather than the workings of a library. */
    static boolean isGameClass(Class<?> type) {
        for (Class<?> each = type; each != null && each != Object.class; each = each.getSuperclass()) {
            boolean library = each.getName().startsWith("com.artemis.")
                    || each.getName().startsWith(FASTUTIL)
                    || !each.getModule().isOpen(each.getPackageName(), Forms.class.getModule());

            if (library && each != Record.class && each != Component.class && each != PooledComponent.class) {
                return false;
            }
        }
        return type != Object.class && !Stateful.class.isAssignableFrom(type);
    }

    /** An enum constant with a body has a class of its own, which is not the one that matters. */
    static Class<?> classOf(Object value) {
        return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    }

    static Class<?> erasure(Type type) {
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

    static @Nullable Constructor<?> constructor(Class<?> type, Class<?>... parameters) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(parameters);
            return constructor.trySetAccessible() ? constructor : null;
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    static Object construct(Constructor<?> constructor, @Nullable Object... arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            Throwable cause = e instanceof InvocationTargetException thrown ? thrown.getTargetException() : e;
            throw new IllegalArgumentException("Its constructor threw " + cause, e);
        }
    }
}
