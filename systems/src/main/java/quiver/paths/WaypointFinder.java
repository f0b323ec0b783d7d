package quiver.paths;

import quiver.tiles.Tile;

/**
 * Finds nearly cheapest routes, for crowds and long trips. It plans {@link Waypoints} on a coarse graph, and refines them
 * into steps as they are walked. It finds a way whenever there is one.
 *
 * <pre>{@code
 * finder.find(x, y, goalX, goalY, waypoints); // once
 * finder.refine(x, y, waypoints, route); // whenever the route is used up or blocked
 * }</pre>
 *
 * <p>All finders of a {@link WalkMap} share the graph, which is built as needed and mended around each change. Answers and
 * {@link #work} depend only on the request and on the map as it is now. Each thread needs a finder of its own. It allocates
 * only when a search is wider than any before, or the graph outgrows its room.
 */
public final class WaypointFinder {
    /** A trip of up to this span is searched step by step first. */
    private static final int SHORT_SPAN = Integer.getInteger("short", 48);

    /** How far around its ends such a search goes. */
    private static final int SHORT_MARGIN = 32;

    /** A trip of up to this span is tried on the smallest cells alone. */
    private static final int MEDIUM_SPAN = 512;

    /** The work after which such a try gives way to the larger cells. */
    private static final int MEDIUM_WORK = 8192;

    /** About how many cells that much work enters. */
    private static final int MEDIUM_CELLS = 2048;

    private final WalkMap map;
    private final CellGraph graph;
    private final Trip trip;
    private final Corridor corridor;
    private final CellSearch cells;
    private final LegSearch steps;
    private final Refiner refiner;
    private long work;

    public WaypointFinder(WalkMap map) {
        this.map = map;
        graph = map.cells();
        trip = new Trip(map, graph.metric);
        corridor = new Corridor(graph);
        cells = new CellSearch(graph, corridor, graph.topLevel(), Math.min(graph.cells(0) * 2, MEDIUM_CELLS));
        steps = new LegSearch(map, graph.metric);
        refiner = new Refiner(map, steps);
    }

    public WalkMap map() {
        return map;
    }

    /** Builds whatever of the graph is missing or out of date, so that no request has to. It changes no answer. */
    public void prepare() {
        graph.buildAll();
    }

    /** The entrances and tiles that the last call expanded. Building the graph is not counted. */
    public long work() {
        return work;
    }

    /**
     * Fills the waypoints, and never gives up. They are empty if the start is the goal or there is no way. A start or a goal
     * that is not passable, or is off the map, is unreachable.
     */
    public Outcome find(int fromX, int fromY, int toX, int toY, Waypoints waypoints) {
        work = 0;
        waypoints.clear();
        if (!mayConnect(fromX, fromY, toX, toY)) {
            return Outcome.UNREACHABLE;
        }
        trip.set(fromX, fromY, toX, toY);
        int nearby = trip.span() <= SHORT_SPAN ? searchNearby() : LegSearch.UNREACHED;
        boolean hasNearby = nearby != LegSearch.UNREACHED;
        if (!(hasNearby && isCheapest(nearby)) && searchCells() && !(hasNearby && nearby <= cells.cost())) {
            traceCells(waypoints);
        } else if (hasNearby) {
            traceNearby(nearby, waypoints);
        }
        return waypoints.isPlanned() ? Outcome.FOUND : Outcome.UNREACHABLE;
    }

    /**
     * Fills the route with the next stretch of the walk from x,y, and notes in the waypoints how far that is. Call it at the
     * end of each stretch until the route comes back empty, which it does on the goal. Call it sooner if the walker is pushed
     * off the route or meets a new wall. If the waypoints no longer lead on from x,y, it plans them again.
     *
     * @return {@link Outcome#UNREACHABLE}, with the route and the waypoints empty, if there is no way or none was planned
     */
    public Outcome refine(int x, int y, Waypoints waypoints, Route route) {
        work = 0;
        route.clear();
        if (!waypoints.isPlanned()) {
            return Outcome.UNREACHABLE;
        }
        int goal = waypoints.point(0);
        if (goal == Tile.of(x, y) && map.canStand(x, y)) {
            return Outcome.FOUND;
        }
        boolean leadsOn = refiner.refine(x, y, waypoints, route);
        long tried = refiner.work();
        if (!leadsOn && find(x, y, Tile.x(goal), Tile.y(goal), waypoints) == Outcome.FOUND) {
            leadsOn = refiner.refine(x, y, waypoints, route);
            work += refiner.work();
        }
        work += tried;
        return leadsOn ? Outcome.FOUND : Outcome.UNREACHABLE;
    }

    private boolean mayConnect(int fromX, int fromY, int toX, int toY) {
        return map.portals == null
                ? map.connected(fromX, fromY, toX, toY)
                : map.canStand(fromX, fromY) && map.canStand(toX, toY);
    }

    private int searchNearby() {
        steps.confine(
                Math.min(trip.fromX, trip.toX),
                Math.min(trip.fromY, trip.toY),
                Math.max(trip.fromX, trip.toX),
                Math.max(trip.fromY, trip.toY),
                SHORT_MARGIN);
        int cost = steps.find(trip.fromX, trip.fromY, trip.toX, trip.toY);
        work += steps.work();
        return cost;
    }

    /** Whether no walk that leaves the window of a nearby search, or takes a portal, can cost less. */
    private boolean isCheapest(int cost) {
        int leastOutside = 2 * SHORT_MARGIN * Metric.STRAIGHT * map.costs().least();
        return cost <= Math.min(leastOutside, trip.leastByPortal);
    }

    private boolean searchCells() {
        graph.catchUp();
        trip.floodEnds();
        Outcome outcome = Outcome.GAVE_UP;
        if (graph.topLevel() > 0 && trip.span() <= MEDIUM_SPAN) {
            corridor.open(0, trip);
            outcome = searchCorridor(MEDIUM_WORK);
        }
        if (outcome == Outcome.GAVE_UP) {
            corridor.open(graph.topLevel(), trip);
            outcome = searchCorridor(Long.MAX_VALUE);
            while (outcome == Outcome.FOUND && corridor.level() > 0) {
                corridor.narrow(cells, trip);
                outcome = searchCorridor(Long.MAX_VALUE);
            }
        }
        return outcome == Outcome.FOUND;
    }

    private Outcome searchCorridor(long workLimit) {
        Outcome outcome = cells.find(trip, workLimit);
        work += cells.work();
        return outcome;
    }

    private void traceNearby(int cost, Waypoints waypoints) {
        int start = Tile.of(trip.fromX, trip.fromY);
        for (int tile = Tile.of(trip.toX, trip.toY); tile != start; tile = steps.before(tile, CellGraph.SIDE)) {
            waypoints.prepend(tile, false);
        }
        waypoints.finish(start, (double) cost / Metric.STRAIGHT);
    }

    private void traceCells(Waypoints waypoints) {
        waypoints.prepend(Tile.of(trip.toX, trip.toY), false);
        for (int slot = cells.lastSlot(); slot != CellSearch.NO_SLOT; slot = cells.parent(slot)) {
            int entrance = cells.pages.entrance(slot);
            waypoints.prepend(Tile.of(Entrances.x(entrance), Entrances.y(entrance)), cells.isReachedByPortal(slot));
        }
        waypoints.finish(Tile.of(trip.fromX, trip.fromY), (double) cells.cost() / Metric.STRAIGHT);
    }
}
