package quiver.internal.world.schema;

import com.artemis.Component;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.internal.world.Reflection;
import quiver.schema.ColumnSchema;
import quiver.schema.TableSchema;
import quiver.world.QuiverWorld;

/** The schema of a table that a system or a service keeps. */
final class SystemTableSchema implements TableSchema {
    private final RecordTable table;
    private final List<ColumnSchema> columns;

    private final class OwnedColumn extends SchemaColumn {
        private final RecordColumn column;

        OwnedColumn(QuiverWorld world, RecordColumn column) {
            super(world, SystemTableSchema.this, column.name, column.type, column.holds());
            this.column = column;
        }

        @Override
        public boolean isWritable() {
            return column.writer() != null;
        }

        @Override
        boolean isGrantable() {
            return column.isGrantable();
        }

        @Override
        long max() {
            return column.max();
        }

        @Override
        long readLong(int entity) {
            return column.getter.applyAsLong(entity);
        }

        @Override
        void writeLong(int entity, long value) {
            Objects.requireNonNull(column.writer()).set(entity, value);
        }

        @Override
        void check(long value) {
            checkRange(value, column.min(), column.max());
            column.check(value);
        }

        @Override
        IntConsumer initialiser(Number value) {
            if (!column.isGrantable()) {
                throw new IllegalArgumentException("A prefab cannot give " + this + ". "
                        + Reflection.instantiate(table.marker).advice());
            }
            return super.initialiser(value);
        }
    }

    SystemTableSchema(QuiverWorld world, RecordTable table) {
        this.table = table;
        columns = table.columns().stream()
                .<ColumnSchema>map(column -> new OwnedColumn(world, column))
                .toList();
    }

    @Override
    public String name() {
        return table.name;
    }

    @Override
    public Class<? extends Component> marker() {
        return table.marker;
    }

    @Override
    public List<ColumnSchema> columns() {
        return columns;
    }

    @Override
    public boolean has(int entity) {
        return table.has(entity);
    }

    @Override
    public int[] entities() {
        return table.entities();
    }

    @Override
    public String toString() {
        return name();
    }
}
