package quiver.internal.world.tables;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import quiver.internal.storage.RowStore;
import quiver.internal.storage.Rows;
import quiver.world.PackedSystem;
import quiver.world.Table;

/** What a world does to a game's tables and packed systems, which their API does not show. */
public interface TableHooks {
    void attach(Table<?> table, RowStore store);

    /** From now on, Artemis says who has the table's marker. */
    void publish(Table<?> table, ComponentMapper<?> markers, PromisedRows promisedRows);

    boolean takesRanges(PackedSystem system);

    void loopOver(PackedSystem system, Rows rows);

    /** Whether it is a packed system whose tables are copied around each run. */
    boolean movesRows(BaseSystem system);

    /** Runs any system, with a packed one's rows in place. */
    void run(BaseSystem system);
}
