package quiver.walkers;

import org.jspecify.annotations.Nullable;
import quiver.paths.Goal;
import quiver.paths.Occupancy;
import quiver.paths.Outcome;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.paths.WaypointFinder;
import quiver.paths.Waypoints;
import quiver.tiles.Tile;

/**
 * Finds the first steps of a route on one map, in bounded time. It tries for a cheapest route, and goes by waypoints if
 * that would take too long. Neither the steps nor the work depend on earlier requests.
 */
final class RouteSource {
    /** About as long as a frame's budget. */
    private static final int MAX_EXACT_WORK = 80_000;

    /** A longer trip would mostly spend that work for nothing. */
    private static final int MAX_EXACT_SPAN = 512;

    /** The 8x8 blocks that so much work may touch. */
    private static final int BLOCKS_TO_RESERVE = 4096;

    /** A trip of up to this span is never rough by choice. */
    private static final int SHORT_SPAN = 32;

    /** How far from a goal's tile the end of a waypoint route is looked for at first. */
    private static final int NEAR_REACH = 16;

    private static final int WORK_PER_TILE = 2;

    private final WalkMap map;
    private final Floor floor;
    private final Trips trips;
    private final Occupancy obstacles;
    private final Pathfinder exact;
    private final Goal exactGoal = new Goal();
    private final Route route = new Route();
    private final Waypoints waypoints = new Waypoints();
    private @Nullable WaypointFinder rough;

    /** The start, and then the steps. */
    private final int[] tiles = new int[Routes.PLANNED + 1];

    private int steps;
    private boolean reachesGoal;
    private long work;

    RouteSource(WalkMap map, Floor floor, Trips trips) {
        this.map = map;
        this.floor = floor;
        this.trips = trips;
        obstacles = (x, y) -> floor.hasObstacle(Tile.of(x, y), map.rule().size());
        exact = new Pathfinder(map);
        exact.limitWork(MAX_EXACT_WORK);
        exact.reserve(BLOCKS_TO_RESERVE);
        int area = map.terrain().width() * map.terrain().height();
        route.reserve(Math.min(area, MAX_EXACT_WORK));
        // Building the coarse graph of a large map would stall the frame that first needs it.
        if (area > MAX_EXACT_WORK) {
            rough();
        }
    }

    /** Returns whether there is a way. */
    boolean find(int walker, int here, int goal, boolean mayBeRough) {
        work = 0;
        steps = 0;
        tiles[0] = here;
        boolean triesExact = Steps.apart(here, goal) <= (mayBeRough ? SHORT_SPAN : MAX_EXACT_SPAN);
        Outcome outcome = triesExact ? findExact(walker, here) : Outcome.GAVE_UP;
        if (outcome != Outcome.GAVE_UP) {
            return outcome == Outcome.FOUND;
        }
        int anchor = trips.isToTile(walker) ? goal : anchor(walker, here, goal);
        return anchor != Tile.NONE && findRough(here, anchor);
    }

    int steps() {
        return steps;
    }

    /** The tile after so many steps. */
    int tile(int step) {
        return tiles[step];
    }

    boolean reachesGoal() {
        return reachesGoal;
    }

    long work() {
        return work;
    }

    private Outcome findExact(int walker, int here) {
        Outcome outcome = search(walker, here, Occupancy.NONE);
        reachesGoal = outcome == Outcome.FOUND && append();
        if (outcome == Outcome.FOUND && meetsObstacle(walker)) {
            double limit = route.cost() + Floor.MAX_DETOUR;
            if (search(walker, here, obstacles) == Outcome.FOUND && route.cost() < limit) {
                steps = 0;
                reachesGoal = append();
            }
        }
        return outcome;
    }

    private Outcome search(int walker, int here, Occupancy occupancy) {
        Outcome outcome = exact.find(Tile.x(here), Tile.y(here), trips.describe(walker, exactGoal), occupancy, route);
        work += WORK_PER_TILE * exact.work();
        return outcome;
    }

    /** A {@link TrafficSearch} goes round most obstacles, but it takes no portal, and cannot choose another place to end. */
    private boolean meetsObstacle(int walker) {
        int size = map.rule().size();
        return route.steps() > 0
                && (floor.hasObstacle(route.firstStep(), size)
                        || (!trips.isToTile(walker) && floor.hasObstacle(route.tile(route.steps() - 1), size)));
    }

    private boolean findRough(int here, int anchor) {
        WaypointFinder finder = rough();
        Outcome outcome = finder.find(Tile.x(here), Tile.y(here), Tile.x(anchor), Tile.y(anchor), waypoints);
        work += WORK_PER_TILE * finder.work();
        boolean hasRoom = true;
        while (outcome == Outcome.FOUND && hasRoom && tiles[steps] != anchor) {
            outcome = finder.refine(Tile.x(tiles[steps]), Tile.y(tiles[steps]), waypoints, route);
            work += WORK_PER_TILE * finder.work();
            hasRoom = append();
        }
        reachesGoal = hasRoom;
        return outcome == Outcome.FOUND;
    }

    /** Keeps as many of the route's steps as fit, and returns whether all did. */
    private boolean append() {
        int kept = Math.min(route.steps(), Routes.PLANNED - steps);
        for (int i = 0; i < kept; i++) {
            tiles[++steps] = route.tile(i);
        }
        return kept == route.steps();
    }

    /** A reachable tile to plan waypoints to, from which the walker would pass or reach a place in range of its goal. */
    private int anchor(int walker, int here, int goal) {
        int reach = trips.reach(walker);
        int near = anchorWithin(Math.min(reach, NEAR_REACH), walker, here, goal);
        return near != Tile.NONE || reach <= NEAR_REACH ? near : anchorWithin(reach, walker, here, goal);
    }

    private int anchorWithin(int reach, int walker, int here, int goal) {
        int best = Tile.NONE;
        for (int y = Tile.y(goal) - reach; y <= Tile.y(goal) + reach; y++) {
            // One answer serves for a whole run of tiles side by side.
            boolean isCutOff = false;
            for (int x = Tile.x(goal) - reach; x <= Tile.x(goal) + reach; x++) {
                int tile = Tile.of(x, y);
                if (!map.canStand(x, y)) {
                    isCutOff = false;
                } else if (!isCutOff
                        && (best == Tile.NONE || Steps.apart(here, tile) < Steps.apart(here, best))
                        && trips.isInRange(walker, tile, goal)) {
                    isCutOff = !map.connected(Tile.x(here), Tile.y(here), x, y);
                    best = isCutOff ? best : tile;
                }
                work++;
            }
        }
        return best;
    }

    private WaypointFinder rough() {
        if (rough == null) {
            rough = new WaypointFinder(map);
            rough.prepare();
            waypoints.reserve(map.terrain().width() + map.terrain().height());
        }
        return rough;
    }
}
