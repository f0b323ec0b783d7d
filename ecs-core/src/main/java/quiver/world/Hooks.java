package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import quiver.internal.ids.Generations;
import quiver.internal.parallel.Guard;
import quiver.internal.storage.RowStore;
import quiver.internal.storage.Rows;
import quiver.internal.world.tables.PromisedRows;
import quiver.internal.world.tables.TableHooks;

/** Lets the internal packages make the calls that only this package can. */
record Hooks(Generations generations, Guard guard) implements TableHooks {
    @Override
    public void attach(Table<?> table, RowStore store) {
        table.attach(generations, guard, store);
    }

    @Override
    public void publish(Table<?> table, ComponentMapper<?> markers, PromisedRows promisedRows) {
        table.publish(markers, promisedRows);
    }

    @Override
    public boolean takesRanges(PackedSystem system) {
        return system.takesRanges();
    }

    @Override
    public void loopOver(PackedSystem system, Rows rows) {
        system.loopOver(rows);
    }

    @Override
    public boolean movesRows(BaseSystem system) {
        return system instanceof PackedSystem packed && packed.movesRows();
    }

    @Override
    public void run(BaseSystem system) {
        PackedSystem.run(system);
    }
}
