package quiver.world;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import quiver.state.Catalog;
import quiver.state.SaveException;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves and restores tables: the entity of each row, and each column by name. */
final class TableState {
    private final QuiverWorld world;

    TableState(QuiverWorld world) {
        this.world = world;
    }

    void save(StateWriter out) {
        bindings().forEach((name, binding) -> {
            RowStore store = binding.store;
            if (store.size() > 0) {
                StateWriter columns = StoredClasses.section(out, binding.table.getClass())
                        .putArray("entities", store.entities())
                        .section("columns");
                for (Column column : store.columns()) {
                    columns.putArray(column.name(), column.values(), store.size());
                }
            }
        });
    }

    void load(StateReader in) {
        Map<String, TableBinding> bindings = bindings();
        for (String name : in.names()) {
            TableBinding binding = bindings.get(name);
            if (binding == null) {
                StoredClasses.dropOrRefuse(in, name, Table.class);
            } else {
                load(in.section(name), binding);
            }
        }
        in.then(world.tables::keepRowsInPlace);
    }

    private void load(StateReader in, TableBinding binding) {
        int[] entities = in.getEntities("entities");
        in.then(() -> {
            binding.store.reserve(entities.length);
            IntStream.of(entities).forEach(binding.store::append);
            IntStream.of(entities).forEach(world.getMapper(binding.marker)::create);
        });
        StateReader columns = in.section("columns");
        Set<String> unknown = new LinkedHashSet<>(columns.names());
        for (Column column : binding.store.columns()) {
            if (unknown.remove(column.name())) {
                Object values = columns.getArray(column.name(), column.field().getType(), entities.length);
                in.then(() -> System.arraycopy(values, 0, column.values(), 0, entities.length));
            }
        }
        unknown.forEach(columns::drop);
    }

    private Map<String, TableBinding> bindings() {
        Map<String, TableBinding> byName = new TreeMap<>();
        for (TableBinding binding : world.tables.bindings()) {
            String name = Catalog.storedName(binding.table.getClass());
            if (byName.put(name, binding) != null) {
                throw new SaveException("Two tables are stored as " + name + ". Change a @SavedAs.");
            }
        }
        return byName;
    }
}
