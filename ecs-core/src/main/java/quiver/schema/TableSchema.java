package quiver.schema;

import com.artemis.Component;
import java.util.List;

/**
 * One table of one world: a game's, or one that the tile index or a system keeps. It is live, and good while the world
 * is.
 *
 * <p>Each relation adds a table of its own name, whose writable column {@code target} holds a handle.
 */
public interface TableSchema {
    String name();

    /** The component that stands for a row in aspects. */
    Class<? extends Component> marker();

    List<ColumnSchema> columns();

    /** Whether the entity is alive and has a row. */
    boolean has(int entity);

    /** The entities that have a row, in ascending order, as a new array. It costs one test for every id. */
    int[] entities();

    /** The column of this name. An unknown name is an error. */
    default ColumnSchema column(String name) {
        return columns().stream()
                .filter(column -> column.name().equals(name))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(name() + " has no column " + name + ". It has "
                        + columns().stream().map(ColumnSchema::name).toList() + "."));
    }
}
