package quiver.internal.state;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the type variables in a class's fields stand for, so that a load can check what they hold. */
final class Generics {
    private final Map<Type, Type> argumentByVariable = new HashMap<>();

    /** The array is compared by identity, so hashing one of these never follows its arguments, however deep they go. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Resolved(Type getRawType, Type[] getActualTypeArguments) implements ParameterizedType {
        @Override
        public @Nullable Type getOwnerType() {
            return null;
        }
    }

    /** What a type variable stands for, in a place whose own type is that variable. */
    private record Argument(Type type) implements Type {}

    private Generics() {}

    /** The type itself, whether it was written or a variable stands for it. */
    static Type plain(Type type) {
        return type instanceof Argument argument ? argument.type : type;
    }

    /** A generic class may cast a marker such as {@code UNSET} to its variable, and never hand it out. */
    static boolean isSentinel(Object value, Type declared) {
        return declared instanceof Argument
                && (value.getClass() == Object.class
                        || (value instanceof Enum<?>
                                && !Reflect.erasure(declared).isEnum()));
    }

    /** The variables of a class's supertypes, in terms of its own. */
    static Generics inheritedBy(Class<?> type) {
        Generics generics = new Generics();
        generics.inherit(type);
        return generics;
    }

    /** The variables of an object's class, as far as the declared type of its place gives them. */
    static Generics declaredFor(Class<?> type, ParameterizedType declared) {
        Generics inherited = inheritedBy(type);
        Generics own = new Generics();
        Type[] variables = Reflect.erasure(declared).getTypeParameters();
        for (int i = 0; i < variables.length; i++) {
            own.argumentByVariable.put(
                    plain(inherited.argumentByVariable.getOrDefault(variables[i], variables[i])),
                    declared.getActualTypeArguments()[i]);
        }
        return own;
    }

    /** Arrays stay as they are, since a {@code T[]} is often an {@code Object[]}. */
    Type resolve(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            Type[] resolved = Stream.of(arguments).map(this::resolve).toArray(Type[]::new);
            return Arrays.equals(arguments, resolved) ? type : new Resolved(generic.getRawType(), resolved);
        }
        Type argument = type instanceof TypeVariable ? argumentByVariable.get(type) : null;
        // A wildcard may say less than the variable's own bound.
        return argument != null && Reflect.erasure(type).isAssignableFrom(Reflect.erasure(argument))
                ? new Argument(plain(argument))
                : type;
    }

    private void inherit(Class<?> type) {
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .forEach(parent -> {
                    Type[] variables = Reflect.erasure(parent).getTypeParameters();
                    for (int i = 0; parent instanceof ParameterizedType generic && i < variables.length; i++) {
                        argumentByVariable.put(variables[i], resolve(generic.getActualTypeArguments()[i]));
                    }
                    inherit(Reflect.erasure(parent));
                });
    }
}
