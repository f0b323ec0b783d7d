package quiver.world;

import com.artemis.ArchetypeBuilder;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.storage.RowStore;
import quiver.internal.world.artemis.ReadOnlyMapper;
import quiver.internal.world.schema.RowWriter;
import quiver.internal.world.schema.Schemas;
import quiver.internal.world.tables.Recipe;
import quiver.internal.world.tables.TableBinding;
import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;

/**
 * An immutable template for entities, good in any number of worlds. Each {@code with} returns a new prefab, so one can
 * be derived from another; initialisers run on every spawn, in the order they were added.
 *
 * <pre>{@code
 * static final Prefab GOBLIN = Prefab.EMPTY
 *         .with(Hostile.class)
 *         .with(Name.class, name -> name.text = "goblin")
 *         .with(HasKind.of(Kinds.CREATURE))
 *         .withRow(Vitals.class, (vitals, row) -> vitals.health[row] = 7);
 * }</pre>
 *
 * <p>Spawning allocates nothing in steady state if every ordinary component is a {@code PooledComponent}.
 */
public final class Prefab {
    public static final Prefab EMPTY = new Prefab(List.of(), null);

    private final List<Part> parts;
    private final List<ColumnValue> values;

    /** Not null for a prefab that follows another, and then it has no parts of its own. */
    private final @Nullable Supplier<Prefab> source;

    /** Adds its component or marker to those of a world's entities, and returns what to do to each new one. */
    private interface Part {
        @Nullable
        IntConsumer bind(QuiverWorld world, Set<Class<? extends Component>> types);
    }

    private record Value(ColumnValue value) implements Part {
        @Override
        public IntConsumer bind(QuiverWorld world, Set<Class<? extends Component>> types) {
            if (!SystemMarker.class.isAssignableFrom(value.marker())) {
                types.add(value.marker());
            }
            return Schemas.initialiser(world.schema(), value);
        }

        boolean isFor(ColumnValue other) {
            return value.marker() == other.marker() && value.column().equals(other.column());
        }
    }

    /** Applies a change to whatever a prefab follows, again each time that is replaced. */
    private static final class Derivation implements Supplier<Prefab> {
        private final Prefab base;
        private final UnaryOperator<Prefab> change;
        private @Nullable Result last;

        private record Result(Prefab from, Prefab derived) {}

        Derivation(Prefab base, UnaryOperator<Prefab> change) {
            this.base = base;
            this.change = change;
        }

        @Override
        public Prefab get() {
            Prefab from = base.current();
            Result result = last;
            if (result == null || result.from != from) {
                result = new Result(from, change.apply(from));
                last = result;
            }
            return result.derived;
        }
    }

    private Prefab(List<Part> parts, @Nullable Supplier<Prefab> source) {
        this.source = source;
        this.parts = parts;
        values = parts.stream()
                .filter(Value.class::isInstance)
                .map(part -> ((Value) part).value)
                .distinct()
                .toList();
    }

    /**
     * A prefab that stands for whichever one the source gives at the time, as those read from files do so that they can be
     * reloaded. Prefabs derived from it follow too. The source is asked on every spawn, and should keep its answer.
     */
    public static Prefab following(Supplier<Prefab> source) {
        return new Prefab(List.of(), source);
    }

    /** The prefab that this one {@linkplain #following follows} now, or else itself. */
    public Prefab current() {
        Prefab current = this;
        while (current.source != null) {
            current = current.source.get();
        }
        return current;
    }

    public Prefab with(Class<? extends Component> type) {
        checkIsOrdinary(type);
        return plus((world, types) -> {
            types.add(type);
            return null;
        });
    }

    public <C extends Component> Prefab with(Class<C> type, Consumer<? super C> initialiser) {
        checkIsOrdinary(type);
        return plus((world, types) -> {
            types.add(type);
            ComponentMapper<C> mapper = world.getMapper(type);
            return entity -> initialiser.accept(mapper.get(entity));
        });
    }

    /**
     * With a value in a column, in place of any that the prefab gave that column. This is how it grants a kind, a speed
     * or sight, as in {@code with(Sighted.withRadius(8))}, and how a prefab is made from data.
     */
    public Prefab with(ColumnValue value) {
        if (source != null) {
            return following(new Derivation(this, base -> base.with(value)));
        }
        Value given = new Value(value);
        // An initialiser that followed the earlier value may read it, so the new one takes its place. One may also
        // overwrite it, so the new one comes after the last of them too.
        List<Part> replaced = new ArrayList<>();
        boolean holdsAtTheEnd = false;
        for (Part part : parts) {
            boolean isEarlier = part instanceof Value earlier && earlier.isFor(value);
            holdsAtTheEnd = isEarlier || (holdsAtTheEnd && part instanceof Value);
            replaced.add(isEarlier ? given : part);
        }
        Prefab prefab = new Prefab(List.copyOf(replaced), null);
        return holdsAtTheEnd ? prefab : prefab.plus(given);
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

    /** With an initialiser for anything else. The function is given a world, and returns what to do to each new entity there. */
    public Prefab withInitialiser(Function<QuiverWorld, IntConsumer> initialiserFor) {
        return plus((world, types) -> initialiserFor.apply(world));
    }

    /** The {@link ColumnValue} that this gives a column, or null if it gives none. It allocates nothing. */
    public @Nullable Number valueOf(Class<? extends Component> marker, String column) {
        List<ColumnValue> given = current().values;
        for (int i = 0; i < given.size(); i++) {
            ColumnValue value = given.get(i);
            if (value.marker() == marker && value.column().equals(column)) {
                return value.value();
            }
        }
        return null;
    }

    Recipe bind(QuiverWorld world) {
        Set<Class<? extends Component>> types = new LinkedHashSet<>();
        IntConsumer[] initialisers = RowWriter.joinRuns(parts.stream()
                .map(part -> part.bind(world, types))
                .filter(Objects::nonNull)
                .toList());
        List<TableBinding> tables = world.tables.bindings().stream()
                .filter(table -> types.contains(table.marker))
                .toList();
        tables.stream().filter(table -> !table.isPublished()).forEach(table -> types.remove(table.marker));
        ArchetypeBuilder archetype = new ArchetypeBuilder();
        types.forEach(archetype::add);
        return new Recipe(
                types.isEmpty() ? null : archetype.build(world),
                types,
                tables.stream().map(table -> table.store).toArray(RowStore[]::new),
                initialisers,
                values);
    }

    private static void checkIsOrdinary(Class<?> type) {
        if (SystemMarker.class.isAssignableFrom(type)) {
            throw ReadOnlyMapper.refusal(type);
        }
    }

    private Prefab plus(Part part) {
        return source != null
                ? following(new Derivation(this, base -> base.plus(part)))
                : new Prefab(Stream.concat(parts.stream(), Stream.of(part)).toList(), null);
    }
}
