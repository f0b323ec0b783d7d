package quiver.hunt;

import quiver.index.Crowd;
import quiver.index.TileIndex;
import quiver.turns.TurnSystem;
import quiver.world.QuiverSystem;

/**
 * Lists the hunters whose turn falls in this frame. A turn could do all its work in the handler; listing them lets each
 * part of a turn be a small system, with a loop that threads can share and its own line in the frame statistics.
 */
@SuppressWarnings("NullAway.Init")
final class Agenda extends QuiverSystem {
    static final int MILLIS_PER_TURN = 200;

    private final int[] due;
    private int dueCount;
    private Crowd crowd;

    private TurnSystem turns;
    private TileIndex tiles;
    private Hero hero;
    private HeroTurns heroTurns;

    /** A frame is shorter than a turn, so nobody is listed twice. */
    Agenda(int mostHunters) {
        due = new int[mostHunters];
    }

    @Override
    protected void initialize() {
        crowd = new Crowd(tiles);
        crowd.reserve(due.length);
        turns.runInRealTime(MILLIS_PER_TURN);
        turns.onTurn(actor -> {
            if (actor == hero.entity()) {
                return heroTurns.takeTurn();
            }
            due[dueCount++] = actor;
            return TurnSystem.NORMAL_COST;
        });
    }

    @Override
    protected void processSystem() {
        crowd.clear();
        for (int i = 0; i < dueCount; i++) {
            crowd.add(due[i]);
        }
        dueCount = 0;
        crowd.sortByPlace();
    }

    /** This frame's hunters, in the order of the map. None dies before the last system that reads them. */
    Crowd crowd() {
        return crowd;
    }

    int mostHunters() {
        return due.length;
    }
}
