package quiver.paths;

import org.jspecify.annotations.Nullable;
import quiver.paths.Search.Mode;
import quiver.tiles.Tile;

/**
 * Chooses the searches for a request, the fastest first. The shortest route stands if it enters no costly tile, and the
 * cheapest on foot if it enters no occupied tile and no portal could beat it. Each choice depends only on the map and the request.
 */
final class RoutePlanner {
    /** A route of this many steps, or a search of this much work, is long enough to be worth preparing for. */
    private static final int LONG_ROUTE = 64;

    private static final int LONG_SEARCH = 1024;

    /** A flood is not tried if a straight line can be expected to meet more costly tiles than this. */
    private static final int COSTLY_TILES_TO_RISK = 4;

    /** A goal within this many steps as the crow flies is near. */
    private static final int NEAR = 16;

    // The greatest share of tiles that may be cost edges, for jumping to beat stepping.
    private static final int EDGES_PERCENT_WITH_CACHE = 50;
    private static final int EDGES_PERCENT_WITHOUT_CACHE = 5;

    /** The work of a probe: this much, and some for each step of the straight way. */
    private static final int PROBE_WORK = 24;

    private static final int PROBED_PER_STEP = 4;

    final Target target;

    private final WalkMap map;
    private final TileCosts costs;
    private final NodeTable nodes;
    private final BucketQueue open = new BucketQueue(BestFirstSearch.QUEUE_SPAN);
    private final LandmarkBound landmarks;
    private final Estimate estimate;
    private final Beeline beeline;
    private final @Nullable BlockSearch flood;
    private final JumpSearch jumps;
    private final StepSearch steps;

    /** The units of work done for the last request. */
    long work;

    private long workLimit;
    private int fromX;
    private int fromY;

    RoutePlanner(WalkMap map) {
        this.map = map;
        costs = map.costs();
        target = new Target(map);
        nodes = new NodeTable(map.terrain());
        landmarks = new LandmarkBound(map);
        estimate = new Estimate(map, target, landmarks);
        beeline = new Beeline(map);
        flood = map.moves() == Moves.FOUR_WAY ? new BlockSearch(map, target) : null;
        jumps = new JumpSearch(map, target, estimate, nodes, open);
        steps = new StepSearch(map, target, estimate, nodes, open);
    }

    /** Makes room for searches that touch this many 8x8 blocks. */
    void reserve(int blocks) {
        nodes.reserve(blocks);
        open.reserve(blocks * Long.SIZE);
        steps.reserve(blocks * Long.SIZE);
        if (flood != null) {
            flood.reserve(blocks);
        }
    }

    void reserveLike(RoutePlanner other) {
        nodes.reserve(other.nodes.room());
        open.reserve(other.open.room());
        steps.reserve(other.steps.room());
        if (flood != null && other.flood != null) {
            flood.reserve(other.flood.room());
        }
    }

    Outcome plan(int startX, int startY, Goal goal, Occupancy occupancy, long limit, Route route) {
        fromX = startX;
        fromY = startY;
        workLimit = limit;
        work = 0;
        route.clear(map.rule().hasEqualDiagonals());
        if (!map.canStand(fromX, fromY)) {
            return Outcome.UNREACHABLE;
        }
        target.aimAt(goal);
        boolean connected = target.mayBeReachedFrom(fromX, fromY);
        if (connected
                || (target.takesNearest() && target.settleForNearest(fromX, fromY, limit != Pathfinder.UNLIMITED))) {
            Outcome outcome = reachTarget(occupancy, route);
            if (outcome != Outcome.UNREACHABLE || !target.takesNearest()) {
                return connected ? outcome : Outcome.UNREACHABLE;
            }
        }
        if (target.takesNearest()) {
            steps.avoid(occupancy, false);
            steps.approach(fromX, fromY, workLeft(), route);
            work += steps.work;
        }
        return Outcome.UNREACHABLE;
    }

    private Outcome reachTarget(Occupancy occupancy, Route route) {
        if (target.contains(fromX, fromY)) {
            return Outcome.FOUND;
        }
        Outcome outcome = search(occupancy, route);
        if ((route.steps() >= LONG_ROUTE || work >= LONG_SEARCH) && thorough() == Mode.GUIDED) {
            map.jumps.startCaching();
            map.landmarks.earn(Tile.of(fromX, fromY), work);
        }
        return outcome;
    }

    private Outcome search(Occupancy occupancy, Route route) {
        boolean hasPortals = map.portals != null && map.portals.count() > 0;
        boolean onlyTerrainCounts = occupancy == Occupancy.NONE && !hasPortals;
        long byPortal = hasPortals ? estimate.throughAnyPortal(fromX, fromY) : Long.MAX_VALUE;
        if (target.isPlace() && (!hasPortals || mayBeCheapestOnFoot(byPortal))) {
            Outcome outcome = findOnFoot(onlyTerrainCounts ? workLimit : workLimit / 2, route);
            if (outcome != null && onlyTerrainCounts) {
                return outcome;
            }
            if (outcome == Outcome.FOUND && route.cost() * Estimate.STRAIGHT <= byPortal && isFree(route, occupancy)) {
                return outcome;
            }
        }
        steps.avoid(occupancy, workLimit == Pathfinder.UNLIMITED);
        return runThoroughly(steps, workLimit, route);
    }

    private boolean mayBeCheapestOnFoot(long byPortal) {
        return estimate.overOpenGround(fromX, fromY) <= byPortal && target.isJoinedOnFootTo(fromX, fromY);
    }

    /** Ignores portals and occupied tiles. Returns null if going step by step is the best way left. */
    private @Nullable Outcome findOnFoot(long limit, Route route) {
        if (target.isOneTile()
                && flood == null
                && beeline.find(fromX, fromY, target.box.minX, target.box.minY, route)) {
            work++;
            if (isOverCheapestTiles(route)) {
                return Outcome.FOUND;
            }
        }
        if (target.isOneTile() && flood != null && mayMissCostlyTiles()) {
            boolean floodsAllTheWay = thorough() == Mode.PLAIN || map.clutter.isDense();
            Outcome outcome = floodsAllTheWay
                    ? run(flood, Mode.PLAIN, costs.isUniform() ? limit : limit / 2, route)
                    : run(flood, Mode.PROBE, PROBE_WORK + distance() / 4, route);
            if (outcome == Outcome.FOUND ? isOverCheapestTiles(route) : floodsAllTheWay && costs.isUniform()) {
                return outcome;
            }
        }
        return jumpingPays() ? runThoroughly(jumps, limit, route) : null;
    }

    /** Scanning past cost edges is slow, so where there are many it pays only if the jumps will be cached. */
    private boolean jumpingPays() {
        long edges = map.edges.tiles.count();
        boolean willBeCached = thorough() == Mode.GUIDED && distance() > NEAR;
        int mostEdgesPercent = willBeCached ? EDGES_PERCENT_WITH_CACHE : EDGES_PERCENT_WITHOUT_CACHE;
        return 100 * edges <= (long) mostEdgesPercent * map.passable().count()
                && costs.total() <= JumpSearch.GREATEST_TOTAL_COST;
    }

    /** A guided search explores every cheapest route, so an easy trip is first tried without. */
    private Outcome runThoroughly(BestFirstSearch search, long limit, Route route) {
        if (thorough() == Mode.PLAIN) {
            return run(search, Mode.PLAIN, Math.max(limit - work, 1), route);
        }
        Outcome outcome = Outcome.GAVE_UP;
        if (distance() <= NEAR) {
            outcome = run(search, Mode.PLAIN, NEAR * NEAR, route);
        } else if (search instanceof StepSearch) {
            outcome = run(search, Mode.PROBE, PROBE_WORK + (long) PROBED_PER_STEP * distance(), route);
        }
        return outcome == Outcome.GAVE_UP ? run(search, Mode.GUIDED, Pathfinder.UNLIMITED, route) : outcome;
    }

    private boolean mayMissCostlyTiles() {
        return (long) costs.costlyTiles() * distance()
                <= (long) COSTLY_TILES_TO_RISK * map.passable().count();
    }

    private Outcome run(Search search, Mode mode, long limit, Route route) {
        if (mode == Mode.GUIDED) {
            map.landmarks.advance();
        }
        try {
            return search.find(fromX, fromY, mode, limit, route);
        } finally {
            landmarks.release();
            work += search.work;
        }
    }

    /** A search with a limit cannot use landmarks, since whether it gives up would depend on which are ready. */
    private Mode thorough() {
        return workLimit == Pathfinder.UNLIMITED && target.isPlace() && map.landmarks.fitTheMap()
                ? Mode.GUIDED
                : Mode.PLAIN;
    }

    private long workLeft() {
        return Math.max(workLimit - work, 1);
    }

    private int distance() {
        return Math.max(target.box.columnsFrom(fromX), target.box.rowsFrom(fromY));
    }

    /** A shortest route over the cheapest kind of tile cannot be beaten. */
    private boolean isOverCheapestTiles(Route route) {
        for (int step = 0; step < route.steps() && !costs.isUniform(); step++) {
            if (costs.at(route.x(step), route.y(step)) != costs.least()) {
                return false;
            }
        }
        return true;
    }

    private boolean isFree(Route route, Occupancy occupancy) {
        int mustBeFree = target.mayBeOccupied() ? route.steps() - 1 : route.steps();
        for (int step = 0; step < mustBeFree; step++) {
            if (occupancy.isOccupied(route.x(step), route.y(step))) {
                return false;
            }
        }
        return true;
    }
}
