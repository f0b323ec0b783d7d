package colony;

import com.artemis.ComponentMapper;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.HasKind;
import quiver.index.TileIndex;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.sight.Sighted;
import quiver.tiles.Tile;
import quiver.walkers.WalkEnded;
import quiver.walkers.WalkStatus;
import quiver.walkers.Walker;
import quiver.walkers.WalkerSystem;
import quiver.world.Handle;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** What haulers do. They only choose where to go: the walker system gets them there, past each other. */
@SuppressWarnings("NullAway.Init")
final class Hauling extends QuiverSystem {
    static final int STEP_MILLIS = 180;
    static final Prefab HAULER = Prefab.EMPTY
            .with(HasKind.of(Colony.HAULER))
            .with(Walker.withStepMillis(STEP_MILLIS))
            .with(Sighted.withRadius(6))
            .with(Job.class)
            .withRow(Bodies.class);

    private static final int THINK_MILLIS = 2 * STEP_MILLIS;
    private static final float FATIGUE_PER_LADEN_THOUGHT = 0.07f;
    private static final int CAMP_RADIUS = 2;
    private static final int STROLL = 10;

    private ActionQueue actions;
    private TileIndex tiles;
    private WalkMap ground;
    private WalkerSystem walkers;
    private SightSystem sight;
    private FogOfWar fog;
    private Camp camp;
    private ComponentMapper<Job> jobs;
    private Bodies bodies;

    private ActionType think;
    private RandomStream whims;

    @Override
    protected void initialize() {
        think = actions.define("think", (hauler, payload) -> think(hauler));
        whims = world.random("whims");
        world.events(WalkEnded.class).subscribe(end -> finishWalk(end.walker, end.status == WalkStatus.ARRIVED));
    }

    void hire(int tile) {
        int hauler = tiles.spawnAt(HAULER, Tile.x(tile), Tile.y(tile));
        fog.addViewer(hauler);
        actions.schedule(think, whims.nextInt(THINK_MILLIS), hauler);
    }

    /** Each thought is an action that schedules the next, so it costs nothing in between. */
    private void think(int hauler) {
        Job job = jobs.get(hauler);
        int row = bodies.row(hauler);
        if (job.laden) {
            bodies.fatigue[row] = Math.min(1, bodies.fatigue[row] + FATIGUE_PER_LADEN_THOUGHT);
        }
        walkers.setStepMillis(hauler, Math.round(STEP_MILLIS * (1 + bodies.fatigue[row])));
        chooseGoal(hauler, job);
        actions.schedule(think, THINK_MILLIS, hauler);
    }

    private void finishWalk(int hauler, boolean arrived) {
        Job job = jobs.get(hauler);
        int ore = world.resolve(job.ore);
        job.ore = Handle.NONE;
        if (arrived && job.laden) {
            job.laden = false;
            camp.receiveOre();
        } else if (arrived && ore != QuiverWorld.NO_ENTITY) {
            world.delete(ore);
            job.laden = true;
        }
        chooseGoal(hauler, job);
    }

    private void chooseGoal(int hauler, Job job) {
        if (job.laden) {
            walkers.walkWithin(hauler, Tile.x(camp.home()), Tile.y(camp.home()), CAMP_RADIUS);
        } else if (world.resolve(job.ore) == QuiverWorld.NO_ENTITY) {
            int ore = sight.nearestVisible(hauler, Colony.ORE);
            if (ore != QuiverWorld.NO_ENTITY && canReach(hauler, tiles.x(ore), tiles.y(ore))) {
                job.ore = world.handle(ore);
                walkers.walkWithin(hauler, ore, 0);
            } else if (walkers.status(hauler) != WalkStatus.WALKING) {
                stroll(hauler);
            }
        }
    }

    /** Goes somewhere nearby, or near the flag. */
    private void stroll(int hauler) {
        int around = camp.flag() != Tile.NONE && whims.chance(0.6) ? camp.flag() : tiles.tile(hauler);
        int x = Tile.x(around) + whims.between(-STROLL, STROLL);
        int y = Tile.y(around) + whims.between(-STROLL, STROLL);
        if (canReach(hauler, x, y)) {
            walkers.walkTo(hauler, x, y);
        }
    }

    private boolean canReach(int hauler, int x, int y) {
        return ground.connected(tiles.x(hauler), tiles.y(hauler), x, y);
    }
}
