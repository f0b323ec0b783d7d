package colony;

import com.artemis.ComponentMapper;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.HasKind;
import quiver.index.TileIndex;
import quiver.paths.Pathfinder;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.sight.Sighted;
import quiver.tiles.Tile;
import quiver.world.Handle;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** What haulers do. Each step is an action that schedules the next, so a hauler costs nothing between two steps. */
@SuppressWarnings("NullAway.Init")
final class Hauling extends QuiverSystem {
    static final Prefab HAULER = Prefab.EMPTY
            .with(HasKind.of(Colony.HAULER))
            .with(Sighted.withRadius(6))
            .with(Job.class)
            .withRow(Bodies.class);
    static final int STEP_MILLIS = 180;

    private static final float FATIGUE_PER_LADEN_STEP = 0.05f;

    private ActionQueue actions;
    private TileIndex tiles;
    private WalkMap ground;
    private SightSystem sight;
    private FogOfWar fog;
    private Camp camp;
    private ComponentMapper<Job> jobs;
    private Bodies bodies;

    private ActionType step;
    private Pathfinder paths;
    private RandomStream whims;

    @Override
    protected void initialize() {
        step = actions.define("step", (hauler, payload) -> step(hauler));
        paths = new Pathfinder(ground);
        whims = world.random("whims");
    }

    /** With room for all these haulers, and for a search of the whole map, no later frame allocates. */
    void reserve(int haulers) {
        world.reserve(HAULER, haulers);
        paths.reserve(Integer.MAX_VALUE);
    }

    void hire(int tile) {
        int hauler = tiles.spawnAt(HAULER, Tile.x(tile), Tile.y(tile));
        fog.addViewer(hauler);
        actions.schedule(step, whims.nextInt(STEP_MILLIS), hauler);
    }

    private void step(int hauler) {
        Job job = jobs.get(hauler);
        int next = job.laden ? carry(hauler, job) : search(hauler, job);
        if (next != Tile.NONE) {
            tiles.move(hauler, next);
        }
        float fatigue = bodies.fatigue[bodies.row(hauler)];
        actions.schedule(step, Math.round(STEP_MILLIS * (1 + fatigue)), hauler);
    }

    private int carry(int hauler, Job job) {
        int x = tiles.x(hauler);
        int y = tiles.y(hauler);
        if (tiles.isOccupied(x, y, Colony.CAMP)) {
            job.laden = false;
            camp.receiveOre();
            return Tile.NONE;
        }
        int row = bodies.row(hauler);
        bodies.fatigue[row] = Math.min(1, bodies.fatigue[row] + FATIGUE_PER_LADEN_STEP);
        return camp.stepHome(x, y);
    }

    private int search(int hauler, Job job) {
        int x = tiles.x(hauler);
        int y = tiles.y(hauler);
        int ore = world.resolve(job.ore);
        if (ore == QuiverWorld.NO_ENTITY) {
            ore = sight.nearestVisible(hauler, Colony.ORE);
        }
        if (ore == QuiverWorld.NO_ENTITY) {
            return roam(x, y, job);
        }
        if (tiles.tile(ore) == tiles.tile(hauler)) {
            world.delete(ore);
            job.laden = true;
            return Tile.NONE;
        }
        int next = paths.firstStep(x, y, tiles.x(ore), tiles.y(ore));
        boolean cutOff = next == Tile.NONE;
        job.ore = cutOff ? Handle.NONE : world.handle(ore);
        return cutOff ? roam(x, y, job) : next;
    }

    /** Keeps to a heading for a while, and leans towards the flag. */
    private int roam(int x, int y, Job job) {
        int towardFlag = camp.stepToFlag(x, y);
        if (towardFlag != Tile.NONE && whims.chance(0.6)) {
            return towardFlag;
        }
        if (!ground.canStep(x, y, x + job.headingX, y + job.headingY) || whims.chance(0.15)) {
            job.headingX = whims.between(-1, 1);
            job.headingY = whims.between(-1, 1);
            return Tile.NONE;
        }
        return Tile.of(x + job.headingX, y + job.headingY);
    }
}
