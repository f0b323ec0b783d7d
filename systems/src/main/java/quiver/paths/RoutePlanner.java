package quiver.paths;

import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;

import quiver.paths.Search.Mode;

/**
 * Chooses the searches for a request. The shortest route comes first, since it is found fastest, and it stands if it
 * enters no costly or occupied tile and no portal could beat it. Each choice depends only on the map and the request.
 */
final class RoutePlanner {
    /** A route of this many steps, or a search of this much work, is long enough to be worth preparing for. */
    private static final int LONG_ROUTE = 64;

    private static final int LONG_SEARCH = 1024;

    /** The shortest route is not tried if a straight line can be expected to meet more costly tiles than this. */
    private static final int COSTLY_TILES_TO_RISK = 4;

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
        if (connected || (target.takesNearest() && target.widenToConnected(fromX, fromY))) {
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
        if (costs.isUniform() && occupancy == Occupancy.NONE && !hasPortals && target.isPlace()) {
            return findShortest(workLimit, route);
        }
        if (target.isPlace() && findUnhindered(hasPortals, occupancy, route)) {
            return Outcome.FOUND;
        }
        steps.avoid(occupancy, workLimit == Pathfinder.UNLIMITED);
        if (thorough() == Mode.GUIDED) {
            Outcome outcome = run(steps, Mode.PROBE, PROBE_WORK + PROBED_PER_STEP * distance(), route);
            if (outcome == Outcome.FOUND) {
                return outcome;
            }
        }
        return run(steps, thorough(), workLeft(), route);
    }

    private boolean findUnhindered(boolean hasPortals, Occupancy occupancy, Route route) {
        long costLimit = Long.MAX_VALUE;
        if (hasPortals) {
            costLimit = estimate.throughAnyPortal(fromX, fromY);
            if (costLimit < estimate.overOpenGround(fromX, fromY) || !target.isJoinedOnFootTo(fromX, fromY)) {
                return false;
            }
        }
        boolean isLikely = (long) costs.costlyTiles() * distance() <= (long) COSTLY_TILES_TO_RISK * map.passable().count();
        boolean found = isLikely ? findShortest(workLimit / 2, route) == Outcome.FOUND : findBeeline(route);
        return found && route.cost() * Estimate.STRAIGHT <= costLimit && isUnhindered(route, occupancy);
    }

    private Outcome findShortest(long limit, Route route) {
        if (findBeeline(route)) {
            return Outcome.FOUND;
        }
        if (flood != null && target.isOneTile()) {
            if (thorough() == Mode.PLAIN || map.clutter.isDense()) {
                return run(flood, Mode.PLAIN, limit, route);
            }
            if (run(flood, Mode.PROBE, PROBE_WORK + distance() / 4, route) == Outcome.FOUND) {
                return Outcome.FOUND;
            }
        }
        return run(jumps, costs.isUniform() ? thorough() : Mode.PLAIN, limit, route);
    }

    private boolean findBeeline(Route route) {
        boolean found = flood == null && target.isOneTile() && beeline.find(fromX, fromY, target.box.minX, target.box.minY, route);
        work += found ? 1 : 0;
        return found;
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
        return workLimit == Pathfinder.UNLIMITED && target.isPlace() && map.landmarks.fitTheMap() ? Mode.GUIDED : Mode.PLAIN;
    }

    private long workLeft() {
        return Math.max(workLimit - work, 1);
    }

    private int distance() {
        return Math.max(target.box.columnsFrom(fromX), target.box.rowsFrom(fromY));
    }

    /** A shortest route over the cheapest kind of tile cannot be beaten. */
    private boolean isUnhindered(Route route, Occupancy occupancy) {
        int mustBeFree = target.mayBeOccupied() ? route.steps() - 1 : route.steps();
        for (int step = 0; step < route.steps(); step++) {
            int x = route.x(step);
            int y = route.y(step);
            if (costs.at(x, y) != costs.least() || (step < mustBeFree && occupancy.isOccupied(x, y))) {
                return false;
            }
        }
        return true;
    }
}
