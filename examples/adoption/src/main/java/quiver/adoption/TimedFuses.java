package quiver.adoption;

import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.adoption.stock.Exploding;
import quiver.adoption.stock.Fuse;
import quiver.state.Saved;
import quiver.world.QuiverWorld;

/** Schedules each fuse once, so that it costs nothing while it burns. One that is put out first never goes off. */
@All(Fuse.class)
@SuppressWarnings("NullAway.Init")
final class TimedFuses extends BaseEntitySystem {
    @Saved
    private final Int2LongOpenHashMap tickets = new Int2LongOpenHashMap();

    private QuiverWorld quiver;
    private ActionQueue actions;
    private ComponentMapper<Fuse> fuses;
    private ActionType goOff;

    @Override
    protected void initialize() {
        goOff = actions.define("go off", this::goOff);
    }

    @Override
    protected void inserted(int bomb) {
        // A loaded bomb has its action already.
        if (!quiver.isRearranging()) {
            tickets.put(bomb, actions.schedule(goOff, fuses.get(bomb).millis, bomb));
        }
    }

    @Override
    protected void removed(int bomb) {
        if (!quiver.isRearranging()) {
            actions.cancel(tickets.remove(bomb));
        }
    }

    @Override
    protected void processSystem() {}

    private void goOff(int bomb, long payload) {
        world.edit(bomb).remove(Fuse.class).create(Exploding.class);
    }
}
