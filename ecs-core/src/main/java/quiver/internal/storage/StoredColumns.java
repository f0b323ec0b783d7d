package quiver.internal.storage;

import java.lang.reflect.Array;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import quiver.internal.state.Primitives;
import quiver.internal.state.SnapshotWriter;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves, hashes and loads some columns of records: a list of entities, and then a list of values under each key. */
public final class StoredColumns {
    private static final String ENTITIES = "entities";

    private final Map<String, RecordColumn> columnByKey = new LinkedHashMap<>();

    /** What a snapshot holds, checked against the columns' ranges. */
    public static final class Loaded {
        public final int[] entities;
        private final Map<RecordColumn, Object> valuesByColumn = new LinkedHashMap<>();

        private Loaded(int[] entities) {
            this.entities = entities;
        }

        /** The values of a column of any type but {@code long}, in the order of the entities. */
        public int[] ints(RecordColumn column) {
            return (int[]) Objects.requireNonNull(valuesByColumn.get(column));
        }

        /** Puts every value in place, a column at a time. Each column must have a restorer. */
        public void restore() {
            valuesByColumn.forEach((column, values) -> {
                RecordColumn.Setter restorer = Objects.requireNonNull(column.restorer());
                if (values instanceof int[] ints) {
                    for (int i = 0; i < ints.length; i++) {
                        restorer.set(entities[i], ints[i]);
                    }
                } else {
                    long[] longs = (long[]) values;
                    for (int i = 0; i < longs.length; i++) {
                        restorer.set(entities[i], longs[i]);
                    }
                }
            });
        }
    }

    public StoredColumns with(String key, RecordColumn column) {
        columnByKey.put(key, column);
        return this;
    }

    public void save(int[] entities, StateWriter out) {
        out.putArray(ENTITIES, entities);
        columnByKey.forEach((key, column) -> {
            Object values = Array.newInstance(column.type, entities.length);
            for (int i = 0; i < entities.length; i++) {
                Primitives.setLong(values, i, column.getter.applyAsLong(entities[i]));
            }
            SnapshotWriter.of(out).takeArray(key, values);
        });
    }

    /** Reads and checks, and changes nothing. */
    public Loaded read(StateReader in) {
        Loaded loaded = new Loaded(in.getEntities(ENTITIES));
        int count = loaded.entities.length;
        columnByKey.forEach((key, column) -> loaded.valuesByColumn.put(
                column,
                column.type == long.class
                        ? in.getArray(key, long[].class, count)
                        : in.getInts(key, count, (int) column.min(), (int) column.max())));
        return loaded;
    }
}
