package quiver.hunt;

import quiver.paths.Outcome;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.sight.SightSystem;
import quiver.world.QuiverWorld;

/** A hunter picks up the arrow that it stands on. With an empty quiver, it plans a way to the nearest one it sees. */
@SuppressWarnings("NullAway.Init")
final class Foraging extends TurnPhase {
    private static final int WORK_PER_SEARCH = 32;
    private static final int REHEARSAL_WORK = 100_000;
    private static final int HUNTERS_PER_SEARCH_A_FRAME = 500;

    private final Route route = new Route();
    private WalkMap map;
    private SightSystem sight;
    private Score score;
    private Pathfinder pathfinder;
    private int searchesLeft;

    @Override
    protected void initialize() {
        pathfinder = new Pathfinder(map);
        stretchBuffers();
        pathfinder.limitWork(WORK_PER_SEARCH);
    }

    /** A pathfinder's buffers grow to its widest search, so it makes some now that are far wider than any in a frame. */
    private void stretchBuffers() {
        RandomStream random = new RandomStream(0, "rehearsal");
        int width = tiles.width();
        int height = tiles.height();
        pathfinder.limitWork(REHEARSAL_WORK / 16);
        long work = 0;
        while (work < REHEARSAL_WORK) {
            pathfinder.find(
                    random.nextInt(width),
                    random.nextInt(height),
                    random.nextInt(width),
                    random.nextInt(height),
                    route);
            work += 1 + pathfinder.work();
        }
    }

    /** Searches are rationed, so that no frame is much dearer than the rest. Who misses out tries on its next turn. */
    @Override
    protected void begin() {
        searchesLeft = 1 + hunters.size() / HUNTERS_PER_SEARCH_A_FRAME;
    }

    @Override
    protected void act(int hunter, int row) {
        if (hunters.arrows[row] == Hunters.FULL_QUIVER) {
            return;
        }
        int underfoot = tiles.first(tiles.x(hunter), tiles.y(hunter), Things.LYING_ARROW);
        if (underfoot != QuiverWorld.NO_ENTITY) {
            world.delete(underfoot);
            hunters.arrows[row]++;
            score.arrowsPickedUp++;
        } else if (hunters.arrows[row] == 0 && !Trail.hasSteps(hunters.trail[row]) && searchesLeft > 0) {
            hunters.trail[row] = trailToArrow(hunter);
        }
    }

    private int trailToArrow(int hunter) {
        int arrow = sight.nearestVisible(hunter, Things.LYING_ARROW);
        if (arrow == QuiverWorld.NO_ENTITY) {
            return Trail.NONE;
        }
        searchesLeft--;
        Outcome outcome = pathfinder.find(tiles.x(hunter), tiles.y(hunter), tiles.x(arrow), tiles.y(arrow), route);
        return outcome == Outcome.FOUND ? Trail.of(tiles.tile(hunter), route) : Trail.NONE;
    }
}
