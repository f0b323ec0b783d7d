package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.One;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Fields;
import quiver.internal.storage.Bits;
import quiver.internal.storage.Loop;
import quiver.internal.storage.Rows;
import quiver.internal.storage.Storage;

/** A world's tables by class, and the rows that each packed system loops over. */
final class Tables {
    final Storage storage = new Storage();
    final ComponentBits componentBits;
    final SystemTables ofSystems;

    private final QuiverWorld world;
    private final Map<Class<?>, TableBinding> bindingByClass = new HashMap<>();
    private final Map<Class<?>, TableBinding> bindingByMarker = new HashMap<>();
    private TableBinding[] bindings = {};

    Tables(QuiverWorld world) {
        this.world = world;
        world.trackCapacity(storage::cover);
        componentBits = new ComponentBits(world, storage);
        ofSystems = new SystemTables(world);
        world.components.onNewType(type -> publish(type.getType()));
        world.components.beforeListing(() -> Stream.of(bindings).forEach(binding -> world.getMapper(binding.marker)));
    }

    TableBinding bindingOf(Class<?> tableClass) {
        TableBinding known = bindingByClass.get(tableClass);
        if (known != null) {
            return known;
        }
        world.guard.checkNotParallel("be the first to use a table");
        TableBinding binding = new TableBinding(tableClass, storage);
        binding.table.attach(world.generations, world.guard, binding.store);
        bindingByClass.put(tableClass, binding);
        bindings = bindingByClass.values().stream()
                .sorted(Comparator.comparing(each -> each.table.getClass().getName()))
                .toArray(TableBinding[]::new);
        // Tables with one marker gain and lose rows together, which Artemis sees to.
        if (bindingByMarker.putIfAbsent(binding.marker, binding) != null) {
            world.getMapper(binding.marker);
        }
        if (world.components.knows(binding.marker)) {
            publish(binding.marker);
        }
        return binding;
    }

    /** A table with this marker, if the world has one. */
    @Nullable
    TableBinding withMarker(Class<?> type) {
        return bindingByMarker.get(type);
    }

    int count() {
        return bindings.length;
    }

    List<TableBinding> bindings() {
        return List.of(bindings);
    }

    /** Call once, with every system. */
    void assignRows(List<BaseSystem> systems) {
        List<PackedSystem> packed = systems.stream()
                .filter(PackedSystem.class::isInstance)
                .map(PackedSystem.class::cast)
                .toList();
        List<Rows> rows = storage.layOut(packed.stream().map(this::loopOf).toList());
        IntStream.range(0, packed.size()).forEach(i -> packed.get(i).loopOver(rows.get(i)));
    }

    /** Gives an entity the rows for its markers now, and not at the next {@link #reconcile}. */
    void giveRows(int entity) {
        for (TableBinding binding : bindings) {
            binding.followMarker(entity);
        }
    }

    /** Moves rows to match the components that entities now have. No loop may be running. */
    void reconcile() {
        componentBits.update();
        storage.reconcile();
    }

    private void publish(Class<?> marker) {
        for (TableBinding binding : bindings) {
            if (binding.marker == marker && !binding.isPublished()) {
                world.guard.checkNotParallel("be the first to ask Artemis about a table's marker");
                ComponentMapper<?> mapper = world.getMapper(binding.marker);
                world.entities.unguarded(() -> binding.publish(
                        mapper, world.components.componentsOf(mapper.getType()), world.generations.living()));
                componentBits.follow(binding, mapper);
                world.spawner.forgetRecipes();
                world.reservations.sizeArtemisAgain();
            }
        }
    }

    private Loop loopOf(PackedSystem system) {
        Class<?> type = system.getClass();
        List<Class<? extends Component>> all = typesIn(type.getAnnotation(All.class), All::value);
        List<TableBinding> tables = Fields.declaredBelow(type, PackedSystem.class).stream()
                .filter(field ->
                        Table.class.isAssignableFrom(field.getType()) && !field.isAnnotationPresent(Lookup.class))
                .map(field -> bindingOf(field.getType()))
                .filter(binding -> all.contains(binding.marker))
                .distinct()
                .toList();
        if (tables.isEmpty()) {
            throw new IllegalArgumentException(type.getSimpleName()
                    + " has no table to loop over. Give it a table field whose marker is in its @All, or make it an"
                    + " IteratingSystem.");
        }
        return new Loop(
                type.getSimpleName(),
                tables.stream().map(binding -> binding.store).toList(),
                bitsOf(all),
                bitsOf(typesIn(type.getAnnotation(One.class), One::value)),
                bitsOf(typesIn(type.getAnnotation(Exclude.class), Exclude::value)),
                system.takesRanges());
    }

    private Bits bitsOf(List<Class<? extends Component>> types) {
        return types.stream()
                .flatMap(type -> withMarker(type) == null
                        ? Stream.of(componentBits.bitOf(type))
                        : Stream.of(bindings)
                                .filter(binding -> binding.marker == type)
                                .map(binding -> binding.store.bit))
                .reduce(Bits.NONE, Bits::or);
    }

    private static <A> List<Class<? extends Component>> typesIn(
            @Nullable A annotation, Function<A, Class<? extends Component>[]> value) {
        return annotation == null ? List.of() : List.of(value.apply(annotation));
    }
}
