package quiver.world;

import com.artemis.ArchetypeBuilder;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.storage.RowStore;

/**
 * An immutable template for entities, good in any number of worlds. Each {@code with} returns a new prefab, so one can
 * be derived from another; initialisers run on every spawn, in the order they were added.
 *
 * <pre>{@code
 * static final Prefab GOBLIN = Prefab.EMPTY
 *         .with(Hostile.class)
 *         .with(Name.class, name -> name.text = "goblin")
 *         .withRow(Vitals.class, (vitals, row) -> vitals.health[row] = 7);
 * }</pre>
 *
 * <p>Spawning allocates nothing in steady state if every ordinary component is a {@code PooledComponent}.
 */
public final class Prefab {
    public static final Prefab EMPTY = new Prefab(List.of());

    private final List<Part> parts;

    /** Adds its component or marker to those of a world's entities, and returns what to do to each new one. */
    private interface Part {
        @Nullable
        IntConsumer bind(QuiverWorld world, Set<Class<? extends Component>> types);
    }

    private Prefab(List<Part> parts) {
        this.parts = parts;
    }

    public Prefab with(Class<? extends Component> type) {
        return plus((world, types) -> {
            types.add(type);
            return null;
        });
    }

    public <C extends Component> Prefab with(Class<C> type, Consumer<? super C> initialiser) {
        return plus((world, types) -> {
            types.add(type);
            ComponentMapper<C> mapper = world.getMapper(type);
            return entity -> initialiser.accept(mapper.get(entity));
        });
    }

    /** With a row of zeros in a table. */
    public Prefab withRow(Class<? extends Table<?>> type) {
        return plus((world, types) -> {
            types.add(world.tables.bindingOf(type).marker);
            return null;
        });
    }

    /** With a row in a table, which the initialiser fills given the table and the row. */
    public <T extends Table<?>> Prefab withRow(Class<T> type, ObjIntConsumer<? super T> initialiser) {
        return plus((world, types) -> {
            types.add(world.tables.bindingOf(type).marker);
            T table = world.table(type);
            return entity -> initialiser.accept(table, table.row(entity));
        });
    }

    /** With a {@link Flag}, which each world that spawns this must have declared. */
    public Prefab withFlag(String name) {
        return plus((world, types) -> world.flag(name)::add);
    }

    Spawner.Recipe bind(QuiverWorld world) {
        Set<Class<? extends Component>> types = new LinkedHashSet<>();
        IntConsumer[] initialisers = parts.stream()
                .map(part -> part.bind(world, types))
                .filter(Objects::nonNull)
                .toArray(IntConsumer[]::new);
        List<TableBinding> tables = world.tables.bindings().stream()
                .filter(table -> types.contains(table.marker))
                .toList();
        tables.stream().filter(table -> !table.isPublished()).forEach(table -> types.remove(table.marker));
        ArchetypeBuilder archetype = new ArchetypeBuilder();
        types.forEach(archetype::add);
        return new Spawner.Recipe(
                types.isEmpty() ? null : archetype.build(world),
                tables.stream().map(table -> table.store).toArray(RowStore[]::new),
                initialisers);
    }

    private Prefab plus(Part part) {
        return new Prefab(Stream.concat(parts.stream(), Stream.of(part)).toList());
    }
}
