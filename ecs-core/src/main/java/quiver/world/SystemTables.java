package quiver.world;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntRBTreeMap;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.internal.storage.RecordTables;

/** The tables that a world's systems and services keep by entity id. It grows them, moves them and publishes their markers. */
final class SystemTables implements RecordTables {
    private final QuiverWorld world;
    private final Map<Class<?>, RecordTable> byMarker = new LinkedHashMap<>();

    SystemTables(QuiverWorld world) {
        this.world = world;
        world.components.onNewType(type -> publish(type.getType()));
    }

    @Override
    public void add(RecordTable table) {
        if (byMarker.putIfAbsent(table.marker, table) != null) {
            throw new IllegalArgumentException(
                    "A world can have only one " + table.owner.getSimpleName() + ". Remove the other.");
        }
        world.trackCapacity(table.arrays::cover);
        if (world.components.knows(table.marker)) {
            publish(table.marker);
        }
    }

    Collection<RecordTable> all() {
        return byMarker.values();
    }

    /** Makes room for what these many entities of each prefab will be granted. */
    void reserve(Map<Prefab, Integer> countByPrefab) {
        for (RecordTable table : all()) {
            Long2IntMap countByValue = new Long2IntRBTreeMap();
            countByPrefab.forEach((prefab, count) -> prefab.values().stream()
                    .filter(value -> value.marker() == table.marker)
                    .forEach(value -> countByValue.mergeInt(value.value().longValue(), count, Math::addExact)));
            if (!countByValue.isEmpty()) {
                table.reserve(countByValue);
            }
        }
    }

    /** Has each column that can be restored go along, with its handles and tickets made right for the other world. */
    void pack(Move move) {
        for (RecordTable table : all()) {
            int[] entities = IntStream.of(move.entities()).filter(table::has).toArray();
            List<RecordColumn> columns = table.columns();
            for (int i = 0; entities.length > 0 && i < columns.size(); i++) {
                if (columns.get(i).restorer() != null) {
                    move.counterpart(table.owner);
                    RecordTable there = Objects.requireNonNull(move.to.tables.ofSystems.byMarker.get(table.marker));
                    pack(move, entities, columns.get(i), there.columns().get(i));
                }
            }
        }
    }

    private static void pack(Move move, int[] entities, RecordColumn from, RecordColumn to) {
        RecordColumn.Setter restorer = Objects.requireNonNull(to.restorer());
        long[] values = IntStream.of(entities).mapToLong(from.getter).toArray();
        move.then(() -> {
            for (int i = 0; i < entities.length; i++) {
                long translated = switch (from.holds()) {
                    case HANDLES -> move.handle(values[i]);
                    case TICKETS -> move.ticket(values[i]);
                    case ENTITY_IDS -> move.arrived((int) values[i]);
                    case NUMBERS, TILES -> values[i];
                };
                restorer.set(move.arrived(entities[i]), translated);
            }
        });
    }

    private void publish(Class<?> marker) {
        RecordTable table = byMarker.get(marker);
        if (table != null) {
            world.guard.checkNotParallel("be the first to ask Artemis about a table's marker");
            ReadOnlyMapper<?> mapper = (ReadOnlyMapper<?>) world.getMapper(table.marker);
            table.setMarkerListener(entity -> mapper.update(entity, table.has(entity)));
            world.entities.unguarded(() -> IntStream.of(table.entities()).forEach(table::updateMarker));
            world.reservations.sizeArtemisAgain();
        }
    }
}
