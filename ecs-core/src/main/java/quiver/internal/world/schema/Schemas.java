package quiver.internal.world.schema;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import quiver.internal.ids.Generations;
import quiver.internal.world.Reflection;
import quiver.internal.world.tables.Tables;
import quiver.schema.ColumnSchema;
import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;
import quiver.schema.TableSchema;
import quiver.world.QuiverWorld;

/** Describes the tables of a world, of both sorts. */
public final class Schemas {
    private Schemas() {}

    public static List<TableSchema> of(QuiverWorld world, Generations generations, Tables tables) {
        return Stream.<TableSchema>concat(
                        tables.bindings().stream().map(binding -> new PackedTableSchema(world, generations, binding)),
                        tables.ofSystems.all().stream().map(table -> new SystemTableSchema(world, table)))
                .sorted(Comparator.comparing(TableSchema::name))
                .toList();
    }

    /** Finds the column of a prefab's value, and returns what gives it to each new entity. */
    public static IntConsumer initialiser(List<TableSchema> schema, ColumnValue value) {
        List<TableSchema> tables = schema.stream()
                .filter(table -> table.marker() == value.marker())
                .toList();
        if (tables.isEmpty()) {
            throw new IllegalArgumentException(
                    "A prefab gives " + value.marker().getSimpleName() + " a "
                            + value.column() + ", and this world has no such table. "
                            + (SystemMarker.class.isAssignableFrom(value.marker())
                                    ? "Add the system or service that keeps it. "
                                            + ((SystemMarker) Reflection.instantiate(value.marker())).advice()
                                    : "Put withRow() before the value."));
        }
        TableSchema table = tables.stream()
                .filter(each ->
                        each.columns().stream().anyMatch(column -> column.name().equals(value.column())))
                .findFirst()
                .orElse(tables.get(0));
        return ((SchemaColumn) table.column(value.column())).initialiser(value.value());
    }

    /** Whether a prefab can give the column a value. */
    public static boolean isGrantable(ColumnSchema column) {
        return ((SchemaColumn) column).isGrantable();
    }

    /** The greatest value of a column of whole numbers. */
    public static long maxOf(ColumnSchema column) {
        return ((SchemaColumn) column).max();
    }

    /** Throws what spawning a prefab that gives the column this value would. */
    public static void checkGrant(ColumnSchema column, Number value) {
        ((SchemaColumn) column).initialiser(value);
    }
}
