package quiver.internal.world.tables;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.One;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
import quiver.internal.parallel.Guard;
import quiver.internal.state.Fields;
import quiver.internal.storage.Bits;
import quiver.internal.storage.Column;
import quiver.internal.storage.Loop;
import quiver.internal.storage.RowStore;
import quiver.internal.storage.Rows;
import quiver.internal.storage.Storage;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.prefetch.Prefetchers;
import quiver.parallel.Workers;
import quiver.world.Lookup;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** A world's tables by class, and the rows that each packed system loops over. */
public final class Tables {
    public final Storage storage;
    public final ComponentBits componentBits;
    public final SystemTables ofSystems;
    public final Prefetchers prefetchers;

    private final QuiverWorld world;
    private final Generations generations;
    private final Artemis artemis;
    private final Guard guard;
    private final TableHooks hooks;
    private final Map<Class<?>, TableBinding> bindingByClass = new HashMap<>();
    private final Map<Class<?>, TableBinding> bindingByMarker = new HashMap<>();
    private final List<PromisedRows> promisedRows = new ArrayList<>();
    private TableBinding[] bindings = {};
    private Runnable onPublish = () -> {};

    public Tables(QuiverWorld world, Generations generations, Artemis artemis, Workers workers, TableHooks hooks) {
        this.world = world;
        this.generations = generations;
        this.artemis = artemis;
        guard = Guard.of(workers);
        this.hooks = hooks;
        storage = new Storage(workers);
        world.trackCapacity(storage::cover);
        componentBits = new ComponentBits(world, artemis, storage);
        prefetchers = new Prefetchers(generations::aliveCount);
        ofSystems = new SystemTables(world, generations, artemis, guard, prefetchers, () -> onPublish.run());
        artemis.watchListeners(this::promiseRows, this::keepPromises);
        artemis.components.onNewType(type -> publish(type.getType()));
        artemis.components.onNewType(this::addPrefetcher);
        artemis.components.beforeListing(() -> Stream.of(bindings).forEach(binding -> world.getMapper(binding.marker)));
    }

    /** Sets what to do once Artemis has been given another table's marker. */
    public void onPublish(Runnable task) {
        onPublish = task;
    }

    public TableBinding bindingOf(Class<?> tableClass) {
        TableBinding known = bindingByClass.get(tableClass);
        if (known != null) {
            return known;
        }
        guard.checkNotParallel("be the first to use a table");
        TableBinding binding = new TableBinding(tableClass, storage);
        hooks.attach(binding.table, binding.store);
        bindingByClass.put(tableClass, binding);
        addPrefetchers(binding.store);
        bindings = bindingByClass.values().stream()
                .sorted(Comparator.comparing(each -> each.table.getClass().getName()))
                .toArray(TableBinding[]::new);
        // Tables with one marker gain and lose rows together, which Artemis sees to.
        if (bindingByMarker.putIfAbsent(binding.marker, binding) != null) {
            world.getMapper(binding.marker);
        }
        if (artemis.components.knows(binding.marker)) {
            publish(binding.marker);
        }
        return binding;
    }

    /** A table with this marker, if the world has one. */
    @Nullable
    public TableBinding withMarker(Class<?> type) {
        return bindingByMarker.get(type);
    }

    public int count() {
        return bindings.length;
    }

    public List<TableBinding> bindings() {
        return List.of(bindings);
    }

    /** Call once, with every system. */
    public void assignRows(List<BaseSystem> systems) {
        List<PackedSystem> packed = systems.stream()
                .filter(PackedSystem.class::isInstance)
                .map(PackedSystem.class::cast)
                .toList();
        List<Rows> rows = storage.layOut(packed.stream().map(this::loopOf).toList());
        IntStream.range(0, packed.size()).forEach(i -> hooks.loopOver(packed.get(i), rows.get(i)));
    }

    /** Makes room for so many more entities of each recipe. No loop may be running. */
    void reserve(Map<Recipe, Integer> countByRecipe) {
        Map<Bits, Integer> countByBits = new HashMap<>();
        countByRecipe.forEach((recipe, count) -> countByBits.merge(componentBits.bitsOf(recipe), count, Integer::sum));
        storage.reserve(countByBits);
        ofSystems.reserve(countByRecipe);
    }

    /** Takes a despawned entity out of the store and, if Artemis knows it, out of that. */
    public void takeOut(int entity) {
        artemis.deleteIfKnown(entity);
        storage.despawn(entity);
    }

    public void takeOut(IntBag despawned) {
        for (int i = 0; artemis.entities.isInUse() && i < despawned.size(); i++) {
            artemis.deleteIfKnown(despawned.get(i));
        }
        storage.despawn(despawned.getData(), despawned.size());
    }

    /** Moves rows to match the components that entities now have. No loop may be running. */
    public void reconcile() {
        componentBits.update();
        storage.reconcile();
    }

    private void addPrefetchers(RowStore store) {
        prefetchers.add(store::prefetchRows);
        for (Column column : store.columns()) {
            prefetchers.add((entities, count) -> store.prefetch(column, entities, count));
        }
    }

    private void addPrefetcher(ComponentType type) {
        if (!Packed.class.isAssignableFrom(type.getType())) {
            prefetchers.add((entities, count) ->
                    Prefetchers.prefetchComponents(artemis.components.componentsOf(type), entities, count));
        }
    }

    private void promiseRows(int entity) {
        for (int i = 0; i < promisedRows.size(); i++) {
            promisedRows.get(i).beforeChange(entity);
        }
    }

    private void keepPromises() {
        for (int i = 0; i < promisedRows.size(); i++) {
            promisedRows.get(i).afterListeners();
        }
    }

    private void publish(Class<?> marker) {
        for (TableBinding binding : bindings) {
            if (binding.marker == marker && !binding.isPublished()) {
                guard.checkNotParallel("be the first to ask Artemis about a table's marker");
                ComponentMapper<?> mapper = world.getMapper(binding.marker);
                PromisedRows promised = new PromisedRows(binding.store, mapper, generations);
                promisedRows.add(promised);
                hooks.publish(binding.table, mapper, promised);
                artemis.entities.unguarded(() -> binding.publish(
                        mapper, artemis.components.componentsOf(mapper.getType()), generations.living()));
                componentBits.follow(binding, mapper);
                onPublish.run();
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
                hooks.takesRanges(system));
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
