package quiver.walkers;

import static quiver.walkers.WalkerTable.GOAL;
import static quiver.walkers.WalkerTable.LOST;
import static quiver.walkers.WalkerTable.NONE;

import java.util.Arrays;
import quiver.paths.WalkMap;

/** Answers walkers' requests for routes, in order of rank, within a budget of work. */
final class Router {
    private static final long WORK_PER_REQUEST = 50;

    /** In lost steps. Where there is no way round a jam, searching again at once would only use up the budget. */
    static final int PAUSE_AFTER_FUTILE_SEARCH = 20;

    private final Settings settings;
    private final WalkerTable walkers;
    private final Floor floor;
    private final Routes routes;
    private final StepOrder order;
    private final Trips trips;
    private final TrafficSearch search;
    private final RouteSource[] sources;

    Router(
            Settings settings,
            WalkerTable walkers,
            Floor floor,
            Routes routes,
            StepOrder order,
            Trips trips,
            TrafficSearch search) {
        this.settings = settings;
        this.walkers = walkers;
        this.floor = floor;
        this.routes = routes;
        this.order = order;
        this.trips = trips;
        this.search = search;
        sources = Arrays.stream(floor.maps)
                .map(map -> new RouteSource(map, floor, trips))
                .toArray(RouteSource[]::new);
    }

    /** Finds routes until the budget is spent, and returns what is left of it. Walkers on call ask when they are called. */
    long findRoutes(long budget) {
        long left = budget;
        order.rewind();
        for (int walker; left > 0 && (walker = order.nextWithoutRoute()) != NONE; ) {
            left -= walkers.isOnCall(walker) ? 0 : serve(walker, budget);
        }
        return left;
    }

    /** Answers requests of either sort in turns, so that those who keep asking for routes cannot starve later walkers. */
    void serveInTurns(long budget) {
        long left = budget;
        for (int walker; left > 0 && (walker = order.nextInTurn()) != NONE; ) {
            left -= serve(walker, budget);
        }
    }

    /** Answers a walker's request, if it has one, and returns the work that this took. */
    long serve(int walker, long budget) {
        int request = order.requestOf(walker);
        order.request(walker, StepOrder.NOTHING);
        if (request == StepOrder.NOTHING || !floor.tiles.isOnMap(walker) || trips.endIfOver(walker)) {
            return WORK_PER_REQUEST;
        }
        if (request == StepOrder.ROUTE) {
            return WORK_PER_REQUEST + findRoute(walker);
        }
        if (routes.start(walker) != floor.tiles.tile(walker)) {
            return WORK_PER_REQUEST;
        }
        walkers.set(walker, LOST, search.improve(walker, budget) ? 0 : -PAUSE_AFTER_FUTILE_SEARCH);
        return WORK_PER_REQUEST + search.work();
    }

    private long findRoute(int walker) {
        int here = floor.tiles.tile(walker);
        int goal = trips.goalTile(walker);
        walkers.set(walker, GOAL, goal);
        RouteSource source = sources[walkers.get(walker, WalkerTable.RULE)];
        if (source.find(walker, here, goal, settings.roughRoutes)) {
            store(walker, source);
            order.request(walker, StepOrder.WAY_ROUND);
        } else {
            trips.end(walker, WalkStatus.NO_WAY);
        }
        return source.work() + routes.length(walker);
    }

    /** Stores the steps as far as the first portal. */
    private void store(int walker, RouteSource source) {
        WalkMap map = floor.map(walker);
        int steps = 0;
        while (steps < source.steps()
                && Steps.has(
                        Steps.allowed(map, source.tile(steps)),
                        Steps.between(source.tile(steps), source.tile(steps + 1)))) {
            steps++;
        }
        int afterLast = source.reachesGoal() ? Routes.END : Routes.MORE;
        routes.begin(walker, source.tile(steps), steps < source.steps() ? source.tile(steps + 1) : afterLast);
        for (int i = steps; i > 0; i--) {
            routes.prepend(walker, Steps.between(source.tile(i - 1), source.tile(i)));
        }
    }
}
