package quiver.hunt;

import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.events.EventChannel;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.projectiles.ProjectileSystem;
import quiver.sight.SightSystem;
import quiver.tiles.Tile;
import quiver.turns.TurnPhase;
import quiver.turns.TurnSystem;
import quiver.world.QuiverWorld;

/**
 * A hunter with a ready bow shoots at the nearest creature in its view. One that empties its quiver makes a new arrow,
 * so they never run out.
 */
@SuppressWarnings("NullAway.Init")
final class Archery extends TurnPhase {
    static final float RELOAD_SECONDS = 3;

    private static final int FLETCHING_TICKS = 25 * TurnSystem.TICKS_PER_TURN;

    private final int mostInFlight;
    // The world fills in fields that are systems, tables, services or event channels.
    private Hunters hunters;
    private TileIndex tiles;
    private SightSystem sight;
    private ActionQueue actions;
    private ProjectileSystem projectiles;

    private TurnSystem turns;
    private EventChannel<Report> reports;
    private ActionType fletch;

    Archery(int mostInFlight) {
        this.mostInFlight = mostInFlight;
    }

    @Override
    protected void initialize() {
        // The hunter is the action's target, so if it dies first the action never fires.
        fletch = turns.timeline().define("fletch", (hunter, payload) -> {
            int row = hunters.row(hunter);
            hunters.arrows[row] = (byte) Math.max(hunters.arrows[row], 1);
        });
    }

    @Override
    protected boolean concerns(int hunter) {
        int row = hunters.row(hunter);
        return hunters.reload[row] <= 0 && hunters.arrows[row] > 0;
    }

    @Override
    protected int decide(int hunter) {
        int prey = sight.nearestVisible(hunter, Kinds.CREATURE);
        return prey == QuiverWorld.NO_ENTITY ? NOTHING : tiles.tile(prey);
    }

    /** It aims at where the prey stands now, so the prey may have walked on when the arrow comes. */
    @Override
    protected void act(int hunter, int target) {
        if (tiles.count(Things.FLYING_ARROW) >= mostInFlight) {
            return;
        }
        projectiles.fire(Things.ARROW, hunter, Tile.x(target), Tile.y(target));
        Report.publish(reports, Deed.SHOT, hunter, QuiverWorld.NO_ENTITY, tiles.tile(hunter));
        int row = hunters.row(hunter);
        hunters.reload[row] = RELOAD_SECONDS;
        if (--hunters.arrows[row] == 0) {
            actions.schedule(fletch, FLETCHING_TICKS, getWorld().handle(hunter), 0);
        }
    }
}
