package quiver.internal.world.tables;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntRBTreeMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
import quiver.internal.parallel.Guard;
import quiver.internal.parallel.SafeToRead;
import quiver.internal.storage.RecordTable;
import quiver.internal.storage.RecordTables;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.artemis.ReadOnlyMapper;
import quiver.internal.world.prefetch.Prefetchers;
import quiver.world.QuiverWorld;

/** The tables that a world's systems and services keep by entity id. It grows them and publishes their markers. */
@SafeToRead
public final class SystemTables implements RecordTables {
    private final QuiverWorld world;
    private final Generations generations;
    private final Artemis artemis;
    private final Guard guard;
    private final Prefetchers prefetchers;
    private final Runnable onPublish;
    private final Map<Class<?>, RecordTable> byMarker = new HashMap<>();
    private List<RecordTable> tables = List.of();

    SystemTables(
            QuiverWorld world,
            Generations generations,
            Artemis artemis,
            Guard guard,
            Prefetchers prefetchers,
            Runnable onPublish) {
        this.prefetchers = prefetchers;
        this.world = world;
        this.generations = generations;
        this.artemis = artemis;
        this.guard = guard;
        this.onPublish = onPublish;
        artemis.components.onNewType(type -> publish(type.getType()));
    }

    @Override
    public void add(RecordTable table) {
        RecordTable other = byMarker.putIfAbsent(table.marker, table);
        if (other != null) {
            throw new IllegalArgumentException(
                    other.name.equals(table.name)
                            ? "A world can have only one " + table.owner.getSimpleName() + ". Remove the other."
                            : other.name + " and " + table.name + " both have the marker "
                                    + table.marker.getSimpleName() + ". Give each its own.");
        }
        tables = Stream.concat(tables.stream(), Stream.of(table)).toList();
        table.follow(generations);
        // Tables may share their arrays.
        if (tables.stream().filter(each -> each.arrays == table.arrays).count() == 1) {
            IntStream.range(0, table.arrays.count())
                    .forEach(array ->
                            prefetchers.add((entities, count) -> table.arrays.prefetch(array, entities, count)));
        }
        if (artemis.components.knows(table.marker)) {
            publish(table.marker);
        }
    }

    public RecordTable withMarker(Class<?> marker) {
        return Objects.requireNonNull(byMarker.get(marker));
    }

    @Override
    public @Nullable RecordTable find(Class<?> marker) {
        return byMarker.get(marker);
    }

    @Override
    public List<RecordTable> all() {
        return tables;
    }

    @Override
    public boolean hasPlace(int entity) {
        for (int i = 0; i < tables.size(); i++) {
            if (tables.get(i).givesPlace && tables.get(i).has(entity)) {
                return true;
            }
        }
        return false;
    }

    /** Makes room for what these many entities of each prefab will be granted. */
    void reserve(Map<Recipe, Integer> countByRecipe) {
        for (RecordTable table : all()) {
            Long2IntMap countByValue = new Long2IntRBTreeMap();
            countByRecipe.forEach((recipe, count) -> recipe.values.stream()
                    .filter(value -> value.marker() == table.marker && table.reservesBy(value.column()))
                    .forEach(value -> countByValue.mergeInt(value.value().longValue(), count, Math::addExact)));
            if (!countByValue.isEmpty()) {
                table.reserve(countByValue);
            }
        }
    }

    /** The markers known to Artemis that a prefab's entities will get: all of each owner, since a kind leads to a place. */
    List<ReadOnlyMapper<?>> publishedFor(Recipe recipe) {
        List<Class<?>> owners = all().stream()
                .filter(table -> recipe.values.stream().anyMatch(value -> value.marker() == table.marker))
                .<Class<?>>map(table -> table.owner)
                .toList();
        return all().stream()
                .filter(table -> owners.contains(table.owner) && artemis.components.knows(table.marker))
                .<ReadOnlyMapper<?>>map(table -> (ReadOnlyMapper<?>) world.getMapper(table.marker))
                .toList();
    }

    private void publish(Class<?> marker) {
        RecordTable table = byMarker.get(marker);
        if (table != null) {
            guard.checkNotParallel("be the first to ask Artemis about a table's marker");
            ReadOnlyMapper<?> mapper = (ReadOnlyMapper<?>) world.getMapper(table.marker);
            table.addRowListener(entity -> mapper.update(entity, table.has(entity)));
            artemis.entities.unguarded(() -> IntStream.of(table.entities()).forEach(table::updateMarker));
            onPublish.run();
        }
    }
}
