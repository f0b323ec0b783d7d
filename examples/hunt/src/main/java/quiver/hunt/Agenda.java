package quiver.hunt;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.turns.TurnSystem;
import quiver.world.QuiverSystem;

/**
 * Lists the hunters whose turn falls in this frame. A turn could do all its work in the handler; listing them lets each
 * part of a turn be a small system, with a tight loop and its own line in the frame statistics.
 */
@SuppressWarnings("NullAway.Init")
final class Agenda extends QuiverSystem {
    private static final int MILLIS_PER_TURN = 200;

    private final IntArrayList due;
    private TurnSystem turns;

    Agenda(int hunters) {
        due = new IntArrayList(hunters);
    }

    @Override
    protected void initialize() {
        turns.runInRealTime(MILLIS_PER_TURN);
        turns.onTurn(hunter -> {
            due.add(hunter);
            return TurnSystem.NORMAL_COST;
        });
    }

    /** Runs just before the turn system, which fills the list again. */
    @Override
    protected void processSystem() {
        due.clear();
    }

    int size() {
        return due.size();
    }

    int hunter(int index) {
        return due.getInt(index);
    }
}
