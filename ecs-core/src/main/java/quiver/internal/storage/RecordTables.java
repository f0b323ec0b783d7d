package quiver.internal.storage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where Quiver's own systems and services add their tables to a world's store. Every world has it as a service. */
public interface RecordTables {
    void add(RecordTable table);

    /** The table with this marker, if it has been added. */
    @Nullable
    RecordTable find(Class<?> marker);

    /** In the order they were added. */
    List<RecordTable> all();

    /** Whether an entity has a row in a table that {@linkplain RecordTable#givesPlace gives it a place}. */
    boolean hasPlace(int entity);
}
