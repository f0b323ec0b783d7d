package quiver.schema;

import com.artemis.Component;
import java.util.Objects;

/**
 * A value that a prefab gives its entities, along with the row that holds it. It is good in any world that has the table.
 *
 * <p>It is checked when a world first spawns or reserves the prefab.
 *
 * @param marker the {@linkplain TableSchema#marker marker} of the table
 * @param column the {@linkplain ColumnSchema#name name} of the column
 */
public record ColumnValue(Class<? extends Component> marker, String column, Number value) {
    public ColumnValue {
        Objects.requireNonNull(marker, "A ColumnValue needs the marker of a table.");
        Objects.requireNonNull(column, "A ColumnValue needs the name of a column.");
        Objects.requireNonNull(value, () -> "The value for " + marker.getSimpleName() + "'s " + column + " is null.");
    }
}
