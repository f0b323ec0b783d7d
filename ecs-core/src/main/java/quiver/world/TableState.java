package quiver.world;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Transient;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.state.Catalog;
import quiver.state.SaveException;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves and restores tables: the entity of each row, and each column by name. */
final class TableState {
    private static final String SETTLED = "settled";

    private final QuiverWorld world;
    private final Map<TableBinding, Integer> rowsLoaded = new HashMap<>();

    /** The first rows are the settled ones, which the last frame put in order. The rest were added since. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Stored(TableBinding binding, int[] entities, int settled, List<Object> columns) {}

    TableState(QuiverWorld world) {
        this.world = world;
    }

    static boolean isSaved(TableBinding binding) {
        return !binding.marker.isAnnotationPresent(Transient.class);
    }

    void save(StateWriter out) {
        bindings().forEach((name, binding) -> {
            RowStore store = binding.store;
            if (store.size() > 0) {
                StateWriter table =
                        StoredClasses.section(out, binding.table.getClass()).putArray("entities", store.entities());
                StateWriter columns = table.section("columns");
                for (Column column : store.columns()) {
                    columns.putArray(column.name(), column.values(), store.size());
                }
                if (!out.isForHash()) {
                    table.put(SETTLED, binding.settledRows());
                }
            }
        });
    }

    /** With no pending changes given, the rows are there already, and only what was done to them since is undone. */
    void load(StateReader in, @Nullable PendingChanges pending) {
        Map<String, TableBinding> bindings = bindings();
        List<Stored> tables = new ArrayList<>();
        for (String name : in.names()) {
            TableBinding binding = bindings.get(name);
            if (binding == null) {
                in.drop(name);
            } else {
                tables.add(read(in.section(name), binding));
            }
        }
        if (pending != null) {
            in.then(() -> addRows(tables, pending));
        } else {
            in.then(() -> rowsLoaded.forEach((binding, rows) -> binding.store.truncate(rows)));
        }
        tables.forEach(table -> in.then(() -> fill(table)));
    }

    private static Stored read(StateReader in, TableBinding binding) {
        int[] entities = in.getEntities("entities");
        List<Field> columns =
                binding.store.columns().stream().map(Column::field).toList();
        return new Stored(
                binding,
                entities,
                in.has(SETTLED) ? in.getInt(SETTLED, 0, entities.length) : entities.length,
                in.getColumns("columns", binding.table.getClass(), columns, entities));
    }

    private void addRows(List<Stored> tables, PendingChanges pending) {
        pending.asTablesSawThem(() -> {
            for (Stored table : tables) {
                table.binding.store.reserve(table.entities.length);
                ComponentMapper<?> markers = world.getMapper(table.binding.marker);
                for (int row = 0; row < table.settled; row++) {
                    table.binding.store.append(table.entities[row]);
                    markers.create(table.entities[row]);
                }
            }
            world.tables.keepRowsInPlace();
            world.tables.reconcile();
        });
        for (Stored table : tables) {
            RowStore store = table.binding.store;
            IntStream.of(table.entities)
                    .skip(table.settled)
                    .filter(entity -> store.rowOf(entity) == RowStore.NO_ROW)
                    .forEach(store::append);
        }
        bindings().values().forEach(binding -> rowsLoaded.put(binding, binding.store.size()));
    }

    /** A game whose systems have changed may have put the rows in another order. */
    private static void fill(Stored table) {
        RowStore store = table.binding.store;
        int rows = table.entities.length;
        boolean inOrder = store.size() >= rows && Arrays.equals(store.entities(), 0, rows, table.entities, 0, rows);
        for (int i = 0; i < table.columns.size(); i++) {
            Object stored = table.columns.get(i);
            Object values = store.columns().get(i).values();
            if (inOrder) {
                System.arraycopy(stored, 0, values, 0, rows);
            }
            for (int row = 0; !inOrder && row < rows; row++) {
                if (store.rowOf(table.entities[row]) != RowStore.NO_ROW) {
                    System.arraycopy(stored, row, values, store.rowOf(table.entities[row]), 1);
                }
            }
        }
    }

    private Map<String, TableBinding> bindings() {
        Map<String, TableBinding> byName = new TreeMap<>();
        for (TableBinding binding : world.tables.bindings()) {
            String name = Catalog.storedName(binding.table.getClass());
            if (isSaved(binding) && byName.put(name, binding) != null) {
                throw new SaveException("Two tables are stored as " + name + ". Change a @SavedAs.");
            }
        }
        return byName;
    }
}
