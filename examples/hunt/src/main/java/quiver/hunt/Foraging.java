package quiver.hunt;

import quiver.events.EventChannel;
import quiver.paths.Outcome;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.world.QuiverWorld;

/**
 * A hunter picks up an arrow that it steps on. With an empty quiver it glances round about once a second, and plans a
 * way to the nearest arrow in view. A search has a limit on its work, so no map can make a frame dear.
 */
@SuppressWarnings("NullAway.Init")
final class Foraging extends TurnPhase {
    private static final int WORK_PER_SEARCH = 32;
    private static final int MOST_BLOCKS = 512;
    private static final int MOST_STEPS = 4096;
    private static final double GLANCE_CHANCE = 0.2;

    private final Route route = new Route();
    private WalkMap map;

    private Hero hero;
    private Score score;
    private Pathfinder pathfinder;
    private EventChannel<Footstep> footsteps;
    private RandomStream glances;

    @Override
    protected void initialize() {
        footsteps.subscribe(this::pickUp);
        glances = getWorld().random("foraging");
        pathfinder = new Pathfinder(map);
        pathfinder.limitWork(WORK_PER_SEARCH);
        pathfinder.reserve(MOST_BLOCKS);
        route.reserve(MOST_STEPS);
    }

    private void pickUp(Footstep footstep) {
        int arrow = tiles.first(footstep.x, footstep.y, Things.LYING_ARROW);
        if (arrow == QuiverWorld.NO_ENTITY || footstep.walker == hero.entity()) {
            return;
        }
        int row = hunters.row(footstep.walker);
        if (hunters.arrows[row] < Hunters.FULL_QUIVER) {
            world.delete(arrow);
            hunters.arrows[row]++;
            score.arrowsPickedUp++;
        }
    }

    @Override
    protected boolean concerns(int row) {
        return hunters.arrows[row] == 0 && !Trail.hasSteps(hunters.trail[row]) && glances.chance(GLANCE_CHANCE);
    }

    @Override
    protected void act(int hunter, int row) {
        hunters.trail[row] = trailToArrow(hunter);
    }

    private int trailToArrow(int hunter) {
        int arrow = sight.nearestVisible(hunter, Things.LYING_ARROW);
        if (arrow == QuiverWorld.NO_ENTITY) {
            return Trail.NONE;
        }
        Outcome outcome = pathfinder.find(tiles.x(hunter), tiles.y(hunter), tiles.x(arrow), tiles.y(arrow), route);
        return outcome == Outcome.FOUND ? Trail.of(tiles.tile(hunter), route) : Trail.NONE;
    }
}
