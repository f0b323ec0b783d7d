package quiver.internal.state;

import java.lang.reflect.Type;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveRules;
import quiver.state.SavedAs;

/**
 * The classes that a snapshot may hold objects of, and the objects that it refers to by name. A name in a file is only
 * ever looked up here. A world keeps its own; a game adds to it through its builder.
 */
public final class Catalog {
    final Links links;
    final Rules rules;
    private final GameClasses gameClasses = new GameClasses();
    private final RegisteredClasses registered = new RegisteredClasses();
    private final Map<Class<?>, Form> formByClass = new HashMap<>();
    private final Map<String, Form> formByName = new HashMap<>();
    private final Map<String, Optional<Form>> libraryFormByName = new HashMap<>();
    private final Map<String, Object> constantByName = new TreeMap<>();
    private final IdentityHashMap<Object, String> nameByConstant = new IdentityHashMap<>();
    private final Set<Object> parts = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Class<?>> own = new HashSet<>();
    private boolean trusting;

    public Catalog(Links links, SaveRules rules) {
        this.links = links;
        this.rules = (Rules) rules;
        this.rules.taught().forEach(form -> register(form.type).register(form.standIn));
    }

    /** The name under which a class is stored. */
    public static String storedName(Class<?> type) {
        if (type.isArray()) {
            return storedName(type.getComponentType()) + "[]";
        }
        SavedAs savedAs = type.getAnnotation(SavedAs.class);
        return savedAs == null ? type.getName() : savedAs.value();
    }

    /** One with the same rules that allows every class which it meets, for a snapshot that never leaves the process. */
    public Catalog forCopying(Links otherLinks) {
        Catalog copy = new Catalog(otherLinks, rules);
        copy.gameClasses.addAll(gameClasses);
        copy.trusting = true;
        return copy;
    }

    /** Allows a type, the declared types of its fields with their type arguments, and a sealed type's subclasses. */
    public Catalog register(Type type) {
        registered.add(type);
        return this;
    }

    /** Registers a class that is the game's own, such as a component. Those from the same place are the game's too. */
    public Catalog registerOwn(Class<?> type) {
        if (own.add(type)
                && Fields.declaredBelow(type, Object.class).stream()
                        .anyMatch(field -> !field.getType().isPrimitive())) {
            gameClasses.add(type);
        }
        return register(type);
    }

    /** The registered classes that are the game's own, and those that their fields lead to. */
    public List<Class<?>> registeredClasses() {
        return registered.all().stream()
                .filter(type -> own.contains(type) || (!type.isPrimitive() && gameClasses.isOwn(type)))
                .toList();
    }

    /** Has references to this very object stored as its name. Texts, numbers and enums are stored by value anyway. */
    public Catalog name(String name, Object constant) {
        if (!ScalarForm.suits(Reflect.classOf(constant))) {
            constantByName.put(name, constant);
            nameByConstant.merge(constant, name, BinaryOperator.minBy(Comparator.naturalOrder()));
        }
        return this;
    }

    /** Names a service or a system by its class. It is saved once, whoever else holds it. */
    public Catalog namePart(Object part) {
        namePart(Part.linkNameOf(part), part);
        return this;
    }

    /** The object of this name, if there is one. */
    public @Nullable Object constant(String name) {
        return constantByName.get(name);
    }

    /** How a value is referred to, or null if it is copied. */
    public Links.@Nullable Link linkTo(Object value) {
        String name = nameOf(value);
        return name != null ? new Links.Link(name, Links.NO_ENTITY) : links.linkTo(value);
    }

    /** Whatever had the name before is an ordinary object from now on. */
    void namePart(String name, Object part) {
        Object earlier = constantByName.get(name);
        if (earlier != null && parts.remove(earlier)) {
            nameByConstant.remove(earlier);
        }
        parts.add(part);
        name(name, part);
    }

    boolean isPart(@Nullable Object value) {
        return parts.contains(value);
    }

    @Nullable
    String nameOf(Object constant) {
        return nameByConstant.get(constant);
    }

    <T> List<T> constants(Class<T> type) {
        return constantByName.values().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    void addGameClass(Class<?> type) {
        gameClasses.add(type);
    }

    /** How objects of a class are stored. A class that cannot be is an {@link Unstorable}. */
    Form formOf(Class<?> type) {
        Form form = formByClass.get(type);
        if (form == null) {
            form = knownForm(type);
            if (form == null) {
                form = Forms.of(type);
                if (form instanceof FieldForm && !gameClasses.vouchFor(type)) {
                    throw GameClasses.foreign(type);
                }
            }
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

    /** Format 1 stored the classes of other libraries field by field, so such a section is still read that way. */
    Maker makerNamed(String name, SnapshotReader in, int count) {
        Form form = formNamed(name);
        if (form == null) {
            throw new Misfit(
                    "It holds a " + name + ", which is not registered. Add its class to WorldBuilder.saves().");
        }
        if (form instanceof FieldForm || !in.has(Fields.SECTION)) {
            return form.open(in, count);
        }
        Maker byFields = Forms.of(Objects.requireNonNullElse(classNamed(name), form.type))
                .open(in, count);
        return form instanceof MutableForm table && table.isKeyed() ? new RehashingMaker(byFields, table) : byFields;
    }

    @Nullable
    Form formNamed(String name) {
        return formByName.computeIfAbsent(name, key -> {
            Class<?> type = classNamed(name);
            return type == null
                    ? libraryForm(name)
                    : Objects.requireNonNullElseGet(knownForm(type), () -> Forms.of(type));
        });
    }

    private @Nullable Form knownForm(Class<?> type) {
        Form library = libraryForm(JdkForms.nameOf(type));
        // A game that teaches an interface such as Path does not mean to teach again what Quiver knows.
        return rules.taught().stream()
                .filter(form ->
                        form.type == type || (library == null && !type.isEnum() && form.type.isAssignableFrom(type)))
                .map(Form.class::cast)
                .min(Comparator.comparing(form -> form.type != type))
                .orElse(library);
    }

    private @Nullable Form libraryForm(String name) {
        return libraryFormByName
                .computeIfAbsent(name, key -> Optional.ofNullable(Forms.ofLibrary(key)))
                .orElse(null);
    }

    private @Nullable Class<?> classNamed(String name) {
        return registered.named(name, element -> {
            Form form = libraryForm(element);
            return form == null ? null : form.type;
        });
    }
}
