package quiver.internal.state;

import com.artemis.Entity;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveException;
import quiver.state.Stateful;

/** The classes that a game has registered, and those that their declarations lead to, by stored name. */
final class RegisteredClasses {
    private static final int MAX_DIMENSIONS = 255;

    private static final List<Class<?>> COMMON_ELEMENTS = List.of(
            boolean.class,
            char.class,
            byte.class,
            short.class,
            int.class,
            long.class,
            float.class,
            double.class,
            Object.class,
            Entity.class);

    private final List<Type> unopened = new ArrayList<>();
    private final Set<Type> registered = new HashSet<>();
    private final Map<String, Class<?>> classByName = new TreeMap<>();

    void add(Type type) {
        if (registered.add(type)) {
            unopened.add(type);
        }
    }

    /** The function finds the other classes that arrays may be of. */
    @Nullable
    Class<?> named(String name, Function<String, @Nullable Class<?>> libraryClasses) {
        openAll();
        String element = name;
        int dimensions = 0;
        for (; element.endsWith("[]") && dimensions < MAX_DIMENSIONS; dimensions++) {
            element = element.substring(0, element.length() - 2);
        }
        Class<?> type = classByName.get(element);
        if (type == null && dimensions > 0) {
            Class<?> common = commonElement(element);
            type = common != null ? common : libraryClasses.apply(element);
        }
        for (; type != null && dimensions > 0; dimensions--) {
            type = type.arrayType();
        }
        return type;
    }

    Collection<Class<?>> all() {
        openAll();
        return classByName.values();
    }

    private void openAll() {
        while (!unopened.isEmpty()) {
            try {
                open(unopened.remove(unopened.size() - 1));
            } catch (NoClassDefFoundError | TypeNotPresentException e) {
                // A library's class names one of its optional dependencies. No object of that can exist.
            }
        }
    }

    private static @Nullable Class<?> commonElement(String name) {
        return COMMON_ELEMENTS.stream()
                .filter(type -> type.getName().equals(name))
                .findAny()
                .orElse(null);
    }

    private void open(Type type) {
        if (type instanceof Class<?> plain) {
            openClass(plain);
        } else if (type instanceof ParameterizedType generic) {
            add(generic.getRawType());
            Arrays.stream(generic.getActualTypeArguments()).forEach(this::add);
        } else if (type instanceof GenericArrayType array) {
            add(array.getGenericComponentType());
        } else {
            add(Reflect.erasure(type));
        }
    }

    private void openClass(Class<?> type) {
        if (type.isArray()) {
            add(type.getComponentType());
            return;
        }
        Class<?> namesake = classByName.put(Catalog.storedName(type), type);
        if (namesake != null) {
            throw new SaveException(namesake.getName() + " and " + type.getName() + " are both stored as "
                    + Catalog.storedName(type) + ". Change a @SavedAs.");
        }
        if (!type.isEnum() && GameClasses.isOpen(type) && !Stateful.class.isAssignableFrom(type)) {
            Fields.declaredBelow(type, Object.class).forEach(field -> add(field.getGenericType()));
            if (type.isSealed()) {
                Arrays.stream(type.getPermittedSubclasses()).forEach(this::add);
            }
            // A class such as "Swords extends Stack<Sword>" names its contents only here.
            if (type.getGenericSuperclass() instanceof ParameterizedType parent) {
                Arrays.stream(parent.getActualTypeArguments()).forEach(this::add);
            }
        }
    }
}
