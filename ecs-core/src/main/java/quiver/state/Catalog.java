package quiver.state;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The classes that a snapshot may hold objects of, and the objects that it refers to by name. A name in a file is only
 * ever looked up here. A world keeps its own; a game adds to it through its builder.
 */
public final class Catalog {
    final Links links;
    private final List<Type> unopened = new ArrayList<>();
    private final Set<Type> registered = new HashSet<>();
    private final Map<String, Class<?>> classByName = new HashMap<>();
    private final Map<Class<?>, Form> formByClass = new HashMap<>();
    private final Map<String, Object> constantByName = new TreeMap<>();
    private final IdentityHashMap<Object, String> nameByConstant = new IdentityHashMap<>();
    private final Set<Object> parts = Collections.newSetFromMap(new IdentityHashMap<>());
    private boolean trusting;

    public Catalog(Links links) {
        this.links = links;
    }

    /** The name under which a class is stored. */
    public static String storedName(Class<?> type) {
        if (type.isArray()) {
            return storedName(type.getComponentType()) + "[]";
        }
        SavedAs savedAs = type.getAnnotation(SavedAs.class);
        return savedAs == null ? type.getName() : savedAs.value();
    }

    /** Allows a type, the declared types of its fields with their type arguments, and a sealed type's subclasses. */
    public Catalog register(Type type) {
        if (registered.add(type)) {
            unopened.add(type);
        }
        return this;
    }

    /** Allows every class that is met while writing, for a snapshot that never leaves the process. */
    public Catalog trustWhatIsWritten() {
        trusting = true;
        return this;
    }

    /** Has references to this very object stored as its name. Texts, numbers and enums are stored by value anyway. */
    public Catalog name(String name, Object constant) {
        if (!ScalarForm.suits(Forms.classOf(constant))) {
            constantByName.put(name, constant);
            nameByConstant.merge(constant, name, BinaryOperator.minBy(Comparator.naturalOrder()));
        }
        return this;
    }

    /** Names a service or a system by its class. It is saved once, whoever else holds it. */
    public Catalog namePart(Object part) {
        parts.add(part);
        return name("the " + storedName(part.getClass()), part);
    }

    boolean isPart(Object value) {
        return parts.contains(value);
    }

    @Nullable
    String nameOf(Object constant) {
        return nameByConstant.get(constant);
    }

    /** The object of this name, if there is one. */
    public @Nullable Object constant(String name) {
        return constantByName.get(name);
    }

    Collection<Object> constants() {
        return constantByName.values();
    }

    /** How a value is referred to, or null if it is copied. */
    public Links.@Nullable Link linkTo(Object value) {
        String name = nameOf(value);
        return name != null ? new Links.Link(name, Links.NO_ENTITY) : links.linkTo(value);
    }

    /** How objects of a class are stored. A class that cannot be is an {@link Unstorable}. */
    Form formOf(Class<?> type) {
        Form form = formByClass.get(type);
        if (form == null) {
            form = Objects.requireNonNullElseGet(BuiltInForms.named(BuiltInForms.nameOf(type)), () -> Forms.of(type));
            formByClass.put(type, form);
        }
        return form;
    }

    /** Refuses a class that {@link #formNamed} would not find. */
    void checkRegistered(Form form) {
        if (trusting) {
            register(form.type);
        }
        Form found = formNamed(form.name);
        if (found == null || found.type != form.type) {
            throw new Unstorable(form.type, "which is not registered. Add its class to WorldBuilder.saves()");
        }
    }

    @Nullable
    Form formNamed(String name) {
        Form builtIn = BuiltInForms.named(name);
        if (builtIn != null) {
            return builtIn;
        }
        Class<?> type = classNamed(name, 0);
        return type == null ? null : formOf(type);
    }

    private @Nullable Class<?> classNamed(String name, int dimensions) {
        if (name.endsWith("[]") && dimensions < Forms.MAX_DIMENSIONS) {
            Class<?> element = classNamed(name.substring(0, name.length() - 2), dimensions + 1);
            return element == null ? null : element.arrayType();
        }
        while (!unopened.isEmpty()) {
            open(unopened.remove(unopened.size() - 1));
        }
        return classByName.containsKey(name) || dimensions == 0
                ? classByName.get(name)
                : BuiltInForms.elementNamed(name);
    }

    private void open(Type type) {
        if (type instanceof Class<?> plain) {
            openClass(plain);
        } else if (type instanceof ParameterizedType generic) {
            register(generic.getRawType());
            Arrays.stream(generic.getActualTypeArguments()).forEach(this::register);
        } else if (type instanceof GenericArrayType array) {
            register(array.getGenericComponentType());
        } else {
            register(Forms.erasure(type));
        }
    }

    private void openClass(Class<?> type) {
        if (type.isArray()) {
            register(type.getComponentType());
            return;
        }
        Class<?> namesake = classByName.put(storedName(type), type);
        if (namesake != null) {
            throw new SaveException(namesake.getName() + " and " + type.getName() + " are both stored as "
                    + storedName(type) + ". Change a @SavedAs.");
        }
        if (!type.isEnum() && Forms.isGameClass(type)) {
            Fields.declaredBelow(type, Object.class).forEach(field -> register(field.getGenericType()));
            if (type.isSealed()) {
                Arrays.stream(type.getPermittedSubclasses()).forEach(this::register);
            }
        }
    }
}
