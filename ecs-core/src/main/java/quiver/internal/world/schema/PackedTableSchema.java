package quiver.internal.world.schema;

import com.artemis.Component;
import com.artemis.annotations.EntityId;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import quiver.internal.ids.Generations;
import quiver.internal.state.Primitives;
import quiver.internal.storage.Column;
import quiver.internal.world.references.ReferenceMarks;
import quiver.internal.world.tables.TableBinding;
import quiver.schema.ColumnSchema;
import quiver.schema.Holds;
import quiver.schema.PackedTile;
import quiver.schema.TableSchema;
import quiver.world.Carried;
import quiver.world.EntityHandle;
import quiver.world.QuiverWorld;
import quiver.world.Table;
import quiver.world.Ticket;

/** The schema of a game's {@link Table}. */
final class PackedTableSchema implements TableSchema {
    private final QuiverWorld world;
    private final Generations generations;
    private final TableBinding binding;
    private final List<ColumnSchema> columns;

    private final class ArrayColumn extends SchemaColumn {
        private final Column column;

        ArrayColumn(Column column, Field field) {
            super(
                    world,
                    PackedTableSchema.this,
                    field.getName(),
                    field.getType().getComponentType(),
                    holdsOf(field));
            this.column = column;
        }

        @Override
        public boolean isWritable() {
            return true;
        }

        @Override
        IntConsumer writerOf(long whole, double fraction) {
            return new RowWriter(binding.table, new RowWriter.Cell(column, whole, fraction));
        }

        // Finding a row may add it and replace the array, so each of these finds the row first.
        @Override
        long readLong(int entity) {
            int row = binding.table.row(entity);
            return Primitives.getLong(column.values(), row);
        }

        @Override
        double readDouble(int entity) {
            int row = binding.table.row(entity);
            return Primitives.getDouble(column.values(), row);
        }

        @Override
        void writeLong(int entity, long value) {
            int row = binding.table.row(entity);
            Primitives.setLong(column.values(), row, value);
        }

        @Override
        void writeDouble(int entity, double value) {
            int row = binding.table.row(entity);
            Primitives.setDouble(column.values(), row, value);
        }
    }

    PackedTableSchema(QuiverWorld world, Generations generations, TableBinding binding) {
        this.world = world;
        this.generations = generations;
        this.binding = binding;
        ReferenceMarks.check(binding.table.getClass());
        columns = binding.store.columns().stream()
                .<ColumnSchema>map(column -> new ArrayColumn(column, column.field()))
                .toList();
    }

    @Override
    public String name() {
        return binding.table.toString();
    }

    @Override
    public Class<? extends Component> marker() {
        return binding.marker;
    }

    @Override
    public List<ColumnSchema> columns() {
        return columns;
    }

    @Override
    public boolean has(int entity) {
        return binding.table.has(entity);
    }

    @Override
    public int[] entities() {
        return IntStream.of(generations.living()).filter(this::has).toArray();
    }

    @Override
    public String toString() {
        return name();
    }

    private static Holds holdsOf(Field field) {
        if (field.isAnnotationPresent(EntityId.class)) {
            return Holds.ENTITY_IDS;
        } else if (field.isAnnotationPresent(EntityHandle.class) || field.isAnnotationPresent(Carried.class)) {
            return Holds.HANDLES;
        } else if (field.isAnnotationPresent(Ticket.class)) {
            return Holds.TICKETS;
        }
        return field.isAnnotationPresent(PackedTile.class) ? Holds.TILES : Holds.NUMBERS;
    }
}
