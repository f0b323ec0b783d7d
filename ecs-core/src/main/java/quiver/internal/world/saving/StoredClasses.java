package quiver.internal.world.saving;

import com.artemis.Component;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import quiver.internal.state.Catalog;
import quiver.internal.state.Reflect;
import quiver.internal.world.Reflection;
import quiver.internal.world.tables.Tables;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/**
 * Lets a world load the components and tables that it has not met yet, such as those that only a prefab names. No other
 * class is ever looked up by a name in a file.
 */
final class StoredClasses {
    private static final String CLASS = "class";
    private static final String MET_IN_PLAY = "componentsMetInPlay";

    private final QuiverWorld world;
    private final Tables tables;
    private final ComponentState components;
    private final Set<String> knownAtFirst;

    StoredClasses(QuiverWorld world, Tables tables, ComponentState components) {
        this.world = world;
        this.tables = tables;
        this.components = components;
        knownAtFirst = Set.copyOf(components.mappers().keySet());
    }

    static StateWriter section(StateWriter out, Class<?> type) {
        StateWriter section = out.section(Catalog.storedName(type));
        return out.isForHash() ? section : section.put(CLASS, type.getName());
    }

    /** Even if no entity has one of these now, it may be how the world knows the class of a stored object. */
    void save(StateWriter state) {
        StateWriter out = state.section(MET_IN_PLAY);
        components.mappers().forEach((name, mapper) -> {
            if (!knownAtFirst.contains(name)) {
                section(out, mapper.getType().getType());
            }
        });
    }

    /** Introduces to the world each component and table of a snapshot that the game still has and has not dropped. */
    void meet(StateReader state) {
        Predicate<String> isComponent = name -> components.mappers().containsKey(name)
                || components.markers().containsKey(name)
                || state.section("components").isDroppedOnPurpose(name);
        Consumer<Class<?>> addComponent = type -> world.getMapper(type.asSubclass(Component.class));
        meet(state.section("tables"), Table.class, this::isTable, tables::bindingOf);
        meet(state.section("components"), Component.class, isComponent, addComponent);
        if (state.has(MET_IN_PLAY)) {
            meet(state.section(MET_IN_PLAY), Component.class, isComponent, addComponent);
        }
    }

    private boolean isTable(String name) {
        return tables.bindings().stream()
                .anyMatch(
                        binding -> Catalog.storedName(binding.table.getClass()).equals(name));
    }

    private static void meet(StateReader in, Class<?> kind, Predicate<String> isKnown, Consumer<Class<?>> add) {
        for (String name : in.names()) {
            if (!isKnown.test(name) && !in.isDroppedOnPurpose(name)) {
                find(in.section(name).getText(CLASS))
                        .filter(type -> kind.isAssignableFrom(type)
                                && !Modifier.isAbstract(type.getModifiers())
                                && Catalog.storedName(type).equals(name))
                        .ifPresent(type -> in.checked(name, () -> {
                            Reflection.instantiate(type);
                            add.accept(type);
                            return type;
                        }));
            }
        }
    }

    /** A game's classes may be in the context's loader, or only in that of the code which called. */
    private static Optional<Class<?>> find(String name) {
        List<ClassLoader> callers = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.map(frame -> frame.getDeclaringClass().getClassLoader())
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList());
        return Stream.concat(Stream.ofNullable(Thread.currentThread().getContextClassLoader()), callers.stream())
                .<Class<?>>flatMap(loader -> Stream.ofNullable(Reflect.find(name, loader)))
                .findFirst();
    }
}
