package quiver.hunt;

import quiver.index.TileIndex;
import quiver.parallel.PerWorker;
import quiver.paths.Outcome;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.random.Rolls;
import quiver.sight.SightSystem;
import quiver.turns.TurnPhase;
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

    private Hunters hunters;
    private TileIndex tiles;
    private SightSystem sight;
    private WalkMap map;
    private Score score;
    private PerWorker<Planner> planners;
    private RandomStream glances;
    private long salt;

    private final class Planner {
        private final Pathfinder pathfinder = new Pathfinder(map);
        private final Route route = new Route();

        Planner() {
            pathfinder.limitWork(WORK_PER_SEARCH);
            pathfinder.reserve(MOST_BLOCKS);
            route.reserve(MOST_STEPS);
        }

        int trailToArrow(int hunter) {
            int arrow = sight.nearestVisible(hunter, Things.LYING_ARROW);
            if (arrow == QuiverWorld.NO_ENTITY) {
                return Trail.NONE;
            }
            Outcome outcome = pathfinder.find(tiles.x(hunter), tiles.y(hunter), tiles.x(arrow), tiles.y(arrow), route);
            return outcome == Outcome.FOUND ? Trail.of(tiles.tile(hunter), route) : Trail.NONE;
        }
    }

    @Override
    protected void initialize() {
        glances = getWorld().random("foraging");
        planners = getWorld().workers().each(Planner::new);
    }

    @Override
    protected void begin() {
        salt = glances.nextLong();
    }

    @Override
    protected boolean concerns(int hunter) {
        int row = hunters.row(hunter);
        int trail = hunters.trail[row];
        return trail == Trail.ON_ARROW || (glances(hunter) && hunters.arrows[row] == 0 && !Trail.hasSteps(trail));
    }

    @Override
    protected int decide(int hunter) {
        int row = hunters.row(hunter);
        if (hunters.trail[row] == Trail.ON_ARROW) {
            hunters.trail[row] = Trail.NONE;
            return tiles.first(tiles.x(hunter), tiles.y(hunter), Things.LYING_ARROW);
        }
        hunters.trail[row] = planners.get().trailToArrow(hunter);
        return NOTHING;
    }

    @Override
    protected void act(int hunter, int arrow) {
        world.delete(arrow);
        hunters.arrows[hunters.row(hunter)]++;
        score.arrowsPickedUp++;
    }

    private boolean glances(int hunter) {
        return Rolls.chance(Rolls.of(salt, hunter), GLANCE_CHANCE);
    }
}
