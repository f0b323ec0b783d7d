package quiver.schema;

import com.artemis.Component;

/**
 * A value that a prefab gives its entities, along with the row that holds it. It is good in any world that has the table.
 *
 * @param marker the {@linkplain TableSchema#marker marker} of the table
 * @param column the {@linkplain ColumnSchema#name name} of the column
 */
public record ColumnValue(Class<? extends Component> marker, String column, Number value) {}
