package quiver.internal.world.saving;

import com.artemis.annotations.Transient;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Catalog;
import quiver.internal.state.Fields;
import quiver.internal.state.SnapshotReader;
import quiver.internal.state.SnapshotWriter;
import quiver.internal.storage.Column;
import quiver.internal.storage.RowStore;
import quiver.internal.world.tables.TableBinding;
import quiver.internal.world.tables.Tables;
import quiver.state.SaveException;
import quiver.state.StateWriter;
import quiver.world.QuiverWorld;

/** Saves and restores tables: the entity of each row, and each column by name. */
public final class TableState {
    private static final String SETTLED = "settled";
    private static final String LEAVING = "leaving";

    private final QuiverWorld world;
    private final Tables tables;
    private final Map<TableBinding, Integer> rowsLoaded = new HashMap<>();

    /**
     * The first rows are the settled ones, which the last frame put in order. The rest were added since. Those that are
     * leaving have lost the marker, and keep their rows until the next frame.
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record Stored(TableBinding binding, int[] entities, int settled, int[] leaving, List<Object> columns) {}

    TableState(QuiverWorld world, Tables tables) {
        this.world = world;
        this.tables = tables;
    }

    public static boolean isSaved(TableBinding binding) {
        return !binding.marker.isAnnotationPresent(Transient.class);
    }

    void save(StateWriter out) {
        bindings().forEach((name, binding) -> {
            RowStore store = binding.store;
            if (store.count() > 0) {
                int[] rows = store.rows();
                int[] entities = store.entities();
                SnapshotWriter table = SnapshotWriter.of(StoredClasses.section(out, binding.table.getClass()))
                        .takeArray("entities", entities);
                SnapshotWriter columns = table.section("columns");
                store.columns()
                        .forEach(column -> columns.takeArray(Fields.storedName(column.field()), column.valuesIn(rows)));
                if (!out.isForHash()) {
                    table.put(SETTLED, store.settled())
                            .putArray(
                                    LEAVING,
                                    IntStream.of(entities)
                                            .filter(entity -> !binding.table.has(entity) && world.isAlive(entity))
                                            .toArray());
                }
            }
        });
    }

    /** With no pending changes given, the rows are there already, and only what was done to them since is undone. */
    void load(SnapshotReader in, @Nullable PendingChanges pending) {
        Map<String, TableBinding> bindings = bindings();
        List<Stored> stored = new ArrayList<>();
        for (String name : in.names()) {
            TableBinding binding = bindings.get(name);
            if (binding == null) {
                in.drop(name);
            } else {
                stored.add(read(in.section(name), binding));
            }
        }
        if (pending != null) {
            in.then(() -> addRows(stored, pending));
        } else {
            in.then(() ->
                    bindings.values().forEach(binding -> binding.store.truncate(rowsLoaded.getOrDefault(binding, 0))));
        }
        stored.forEach(table -> in.then(() -> fill(table)));
    }

    private static Stored read(SnapshotReader in, TableBinding binding) {
        int[] entities = in.getEntities("entities");
        List<Field> columns =
                binding.store.columns().stream().map(Column::field).toList();
        return new Stored(
                binding,
                entities,
                in.has(SETTLED) ? in.getInt(SETTLED, 0, entities.length) : entities.length,
                in.has(LEAVING) ? in.getEntities(LEAVING) : new int[0],
                in.getColumns("columns", binding.table.getClass(), columns, entities));
    }

    private void addRows(List<Stored> stored, PendingChanges pending) {
        for (Stored table : stored) {
            table.binding.store.reserve(table.entities.length);
            for (int row = 0; row < table.settled; row++) {
                table.binding.store.keep(table.entities[row]);
            }
        }
        pending.restoreComponentBits();
        tables.storage.adoptRows();
        rowsLoaded.clear();
        for (Stored table : stored) {
            for (int row = table.settled; row < table.entities.length; row++) {
                table.binding.store.keep(table.entities[row]);
            }
            rowsLoaded.put(table.binding, table.entities.length);
        }
    }

    private static void fill(Stored table) {
        RowStore store = table.binding.store;
        int[] rows = new int[table.entities.length];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = store.keep(table.entities[i]);
            if (table.binding.isPublished()) {
                table.binding.mark(table.entities[i]);
            }
        }
        IntStream.of(table.leaving).forEach(table.binding::unmark);
        for (int i = 0; i < table.columns.size(); i++) {
            store.columns().get(i).setValuesIn(rows, table.columns.get(i));
        }
    }

    private Map<String, TableBinding> bindings() {
        Map<String, TableBinding> byName = new TreeMap<>();
        for (TableBinding binding : tables.bindings()) {
            String name = Catalog.storedName(binding.table.getClass());
            if (isSaved(binding) && byName.put(name, binding) != null) {
                throw new SaveException("Two tables are stored as " + name + ". Change a @SavedAs.");
            }
        }
        return byName;
    }
}
