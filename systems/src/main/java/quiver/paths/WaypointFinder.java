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
 * <p>All finders of a {@link WalkMap} share the graph, which is built as needed and rebuilt around each change. Answers and
 * {@link #work} depend only on the request and on the map as it is now. Each thread needs a finder of its own. It allocates
 * only when a search is wider than any before, or the graph outgrows its room.
 *
 * <h2>The graph</h2>
 *
 * <p>The map is cut into cells of 16x16 tiles. Each has entrances on its sides, one for each opening and at least one
 * for every 7 tiles, on the cheapest ground there. A cell stores the costs between its entrances, and a plan is an A*
 * search over them. A map of more than about 550x550 tiles also has cells of 64x64, and one of more than about
 * 2200x2200 has cells of 256x256. A long trip is planned on the largest cells, and then on each smaller size within a
 * corridor around the result.
 *
 * <p>{@link #refine} searches for a waypoint up to 36 tiles ahead and drops the last 8 steps, so that the walker does
 * not go out of its way to touch entrances. A plan of up to 64 steps is replaced by a cheapest route, unless finding
 * that takes more than 8,192 units of a pathfinder's work. Searches estimate by the map's cheapest tile.
 *
 * <p>Each end of a portal is an entrance, the larger cells that hold one are searched through their parts, and every
 * plan reads the list of portals once. If many tiles change between long trips, call {@link #prepare} on every frame to
 * spread the work out. The graph takes 0.3 to 3.5 bytes a tile on the maps below, and {@code prepare} adds a quarter as
 * room for changes. A finder keeps about 1 MB.
 *
 * <h2>How much longer the walks are</h2>
 *
 * <p>These figures compare refined walks between random tiles with the cheapest routes. They are no proven bound.
 *
 * <ul>
 *   <li>On the Moving AI maps den312d, Berlin_0_256, brc202d, AR0011SR, 8room_000, random512-10-0 and maze512-32-0,
 *       eight-way, 6,200 trips were 0.0% to 0.6% longer by map, and 3.4% at worst.
 *   <li>With patches of cost 3 on those maps, and roads on one, 7,200 trips were 0.0% to 0.3% longer, and 4.8% at
 *       worst.
 *   <li>On a cave, a city and open ground with mud, 18,000 trips within 120 tiles were 0.1% longer. One was over 5%, at
 *       5.3%.
 *   <li>With the tests' random rules, sizes, portals and edits on 1,000 small maps, 24,196 trips were 0.02% longer.
 *       Three were over 5%, and the worst was 5.8%. Such trips cost about 100, and take the wrong side of one obstacle.
 * </ul>
 */
public final class WaypointFinder {
    /** A plan of up to this many steps is replaced by a cheapest route, since one needless step weighs much in it. */
    private static final int SHORT_STEPS = 64;

    /** The work after which the search for that route is given up. */
    private static final int SHORT_WORK = 8192;

    /** About how many 8x8 blocks that much work touches. */
    private static final int SHORT_BLOCKS = 512;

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
    private final Pathfinder exact;
    private final Route exactRoute = new Route();
    private final Refiner refiner;
    private final int mediumWork;
    private long work;

    public WaypointFinder(WalkMap map) {
        this(map.cells(), MEDIUM_WORK);
    }

    WaypointFinder(CellGraph graph, int mediumWork) {
        this.graph = graph;
        this.mediumWork = mediumWork;
        map = graph.map;
        trip = new Trip(map, graph.metric);
        corridor = new Corridor(graph);
        cells = new CellSearch(graph, corridor, graph.topLevel(), Math.min(graph.cells(0) * 2, MEDIUM_CELLS));
        refiner = new Refiner(map, graph.metric);
        // With a limit, a pathfinder prepares nothing, and its work does not depend on what others have prepared.
        exact = new Pathfinder(map);
        exact.limitWork(SHORT_WORK);
        exact.reserve(SHORT_BLOCKS);
        exactRoute.reserve(Math.min(SHORT_WORK, map.costs().cellCount()));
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
        if (!map.connected(fromX, fromY, toX, toY)) {
            return Outcome.UNREACHABLE;
        }
        trip.set(fromX, fromY, toX, toY);
        boolean isNear = trip.span() <= CellGraph.SIDE;
        if (isNear && planExactly(waypoints)) {
            return Outcome.FOUND;
        }
        planOnCells(waypoints);
        if (!isNear && waypoints.fewestSteps() <= SHORT_STEPS) {
            planExactly(waypoints);
        }
        return Outcome.FOUND;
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
        route.clear(map.rule().hasEqualDiagonals());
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

    /** Takes waypoints from a cheapest route, or returns false and leaves them alone if that is too much work. */
    private boolean planExactly(Waypoints waypoints) {
        Outcome outcome = exact.find(trip.fromX, trip.fromY, trip.toX, trip.toY, exactRoute);
        work += exact.work();
        if (outcome != Outcome.FOUND) {
            return false;
        }
        int start = Tile.of(trip.fromX, trip.fromY);
        waypoints.clear();
        for (int step = exactRoute.steps() - 1, due = step; step >= 0; step--) {
            int tile = exactRoute.tile(step);
            int before = step == 0 ? start : exactRoute.tile(step - 1);
            boolean byPortal = map.portals != null && map.portals.leaving.find(before, tile) != PortalList.NONE;
            if (byPortal || step == due) {
                waypoints.prepend(tile, byPortal);
                due = step - (byPortal ? 1 : CellGraph.SIDE);
            }
        }
        waypoints.finish(start, exactRoute.cost());
        return true;
    }

    /** The ends must be connected. */
    private void planOnCells(Waypoints waypoints) {
        graph.catchUp();
        trip.floodEnds();
        Outcome outcome = Outcome.GAVE_UP;
        if (graph.topLevel() > 0 && trip.span() <= MEDIUM_SPAN) {
            corridor.open(0, trip);
            outcome = searchCorridor(mediumWork);
        }
        if (outcome == Outcome.GAVE_UP) {
            corridor.open(graph.topLevel(), trip);
            searchCorridor(Long.MAX_VALUE);
            while (corridor.level() > 0) {
                corridor.narrow(cells, trip);
                searchCorridor(Long.MAX_VALUE);
            }
        }
        traceCells(waypoints);
    }

    private Outcome searchCorridor(long workLimit) {
        Outcome outcome = cells.find(trip, workLimit);
        work += cells.work();
        if (outcome == Outcome.UNREACHABLE) {
            throw new AssertionError("The cells have lost a way that the regions know of.");
        }
        return outcome;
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
