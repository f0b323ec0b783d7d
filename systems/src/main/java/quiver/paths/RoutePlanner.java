package quiver.paths;

import org.jspecify.annotations.Nullable;
import quiver.paths.Search.Mode;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * Chooses the searches for a request, the fastest first. The shortest route stands if it enters no costly tile, and the
 * cheapest on foot if it can avoid occupied tiles and no portal could beat it. Each choice depends only on the map and
 * the request.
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
    private final Swerves swerves;
    private final HeldTiles held;
    private final Pocket pocket;
    private final @Nullable BlockSearch flood;
    private final JumpSearch jumps;
    private final StepSearch steps;
    private final CrowdSearch crowd;

    /** The units of work done for the last request. */
    long work;

    private long workLimit;
    private int fromX;
    private int fromY;

    /** Whether only occupied tiles, or costly ones nearby, bar the straight way. Going step by step is then quickest. */
    private boolean beelineIsHindered;

    RoutePlanner(WalkMap map) {
        this.map = map;
        costs = map.costs();
        target = new Target(map);
        nodes = new NodeTable(map.terrain());
        landmarks = new LandmarkBound(map);
        estimate = new Estimate(map, target, landmarks);
        beeline = new Beeline(map);
        swerves = new Swerves(map);
        held = new HeldTiles(map, target);
        pocket = new Pocket(map, target, nodes);
        flood = map.moves() == Moves.FOUR_WAY ? new BlockSearch(map, target, held, pocket) : null;
        jumps = new JumpSearch(map, target, estimate, nodes, open);
        steps = new StepSearch(map, target, estimate, nodes, open, pocket);
        crowd = new CrowdSearch(map, target, estimate, nodes, open, pocket, held);
    }

    /** Makes room for searches that touch this many 8x8 blocks. */
    void reserve(int blocks) {
        nodes.reserve(blocks);
        open.reserve(blocks * Long.SIZE);
        pocket.reserve(blocks * Long.SIZE);
        if (flood != null) {
            flood.reserve(blocks);
        }
    }

    void reserveLike(RoutePlanner other) {
        nodes.reserve(other.nodes.room());
        open.reserve(other.open.room());
        pocket.reserve(other.pocket.room());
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
        beelineIsHindered = false;
        if (!hasPortals() && takesBeeline(occupancy, route)) {
            return Outcome.FOUND;
        }
        if (target.mayBeReachedFrom(fromX, fromY)) {
            Outcome outcome = reachTarget(occupancy, route);
            if (outcome != Outcome.UNREACHABLE || !target.takesNearest()) {
                return outcome;
            }
        } else if (!target.takesNearest()) {
            return Outcome.UNREACHABLE;
        } else if (target.settleForNearest(fromX, fromY, limit != Pathfinder.UNLIMITED)) {
            Outcome outcome =
                    !hasPortals() && takesBeeline(occupancy, route) ? Outcome.FOUND : reachTarget(occupancy, route);
            if (outcome != Outcome.UNREACHABLE) {
                return shortOfGoal(outcome);
            }
        }
        estimate.weighPortals(fromX, fromY);
        steps.avoid(occupancy);
        Outcome outcome = steps.approach(fromX, fromY, workLeft(workLimit), route);
        work += steps.work;
        return shortOfGoal(outcome);
    }

    /** A search for the nearest position that ran out of work says so, since its route may not end there. */
    private static Outcome shortOfGoal(Outcome outcome) {
        return outcome == Outcome.GAVE_UP ? outcome : Outcome.UNREACHABLE;
    }

    /** A route with no detour over the cheapest tiles cannot be beaten on foot, and needs no check of the regions. */
    private boolean takesBeeline(Occupancy occupancy, Route route) {
        int toX = target.box.minX;
        int toY = target.box.minY;
        if (flood != null
                || !target.isOneTile()
                || target.box.isEmpty()
                || !map.passable().get(toX, toY)) {
            return false;
        }
        if (costs.ofPassable(toX, toY) != costs.least()) {
            beelineIsHindered = distance() <= NEAR;
            return false;
        }
        if (!beeline.find(fromX, fromY, toX, toY, route)) {
            return false;
        }
        work++;
        boolean isCheapest = isOverCheapestTiles(route);
        if (isCheapest && avoids(occupancy, route)) {
            return true;
        }
        beelineIsHindered = isCheapest || distance() <= NEAR;
        route.clear(map.rule().hasEqualDiagonals());
        return false;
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
        boolean hasPortals = hasPortals();
        boolean onlyTerrainCounts = occupancy == Occupancy.NONE && !hasPortals;
        jumps.tracesWhenGivingUp = onlyTerrainCounts;
        jumps.takesPortals = false;
        long byPortal = estimate.weighPortals(fromX, fromY);
        if (target.isPlace() && !beelineIsHindered && (!hasPortals || mayBeCheapestOnFoot(byPortal))) {
            Outcome outcome = hasPortals && takesBeeline(Occupancy.NONE, route)
                    ? Outcome.FOUND
                    : findOnFoot(onlyTerrainCounts ? workLimit : workLimit / 2, route);
            if (outcome != null && onlyTerrainCounts) {
                return outcome;
            }
            if (outcome == Outcome.FOUND && route.cost() * Estimate.STRAIGHT <= byPortal && avoids(occupancy, route)) {
                return outcome;
            }
        }
        if (hasPortals && occupancy == Occupancy.NONE && target.isPlace() && !beelineIsHindered && jumpingPays()) {
            jumps.tracesWhenGivingUp = true;
            jumps.takesPortals = true;
            return runThoroughly(jumps, workLimit, route);
        }
        // A search with a limit goes on towards a goal that is sealed in, to get as near as it can.
        boolean mustBeExact = occupancy != Occupancy.NONE && workLimit == Pathfinder.UNLIMITED && target.isPlace();
        pocket.avoid(mustBeExact ? occupancy : Occupancy.NONE);
        steps.avoid(occupancy);
        if (mustBeExact && (flood == null || (target.isOneTile() && !hasPortals && mayMissCostlyTiles()))) {
            return findAmong(occupancy, route);
        }
        return runThoroughly(steps, workLimit, route);
    }

    /** Asks about whole blocks of tiles, unless the trip turns out to be easy. There is no work limit. */
    private Outcome findAmong(Occupancy occupancy, Route route) {
        Outcome outcome = flood == null || distance() <= NEAR ? tryEasyTrip(steps, route) : Outcome.GAVE_UP;
        if (outcome != Outcome.GAVE_UP) {
            return outcome;
        }
        held.askAfresh(occupancy, fromX, fromY);
        if (flood == null) {
            crowd.avoid(occupancy);
            return run(crowd, thorough(), workLimit, route);
        }
        flood.avoidsHeld = true;
        outcome = run(flood, Mode.PLAIN, workLimit, route);
        return outcome != Outcome.FOUND || isOverCheapestTiles(route)
                ? outcome
                : run(steps, thorough(), workLimit, route);
    }

    private boolean hasPortals() {
        return map.portals != null && map.portals.count() > 0;
    }

    private boolean mayBeCheapestOnFoot(long byPortal) {
        return estimate.overOpenGround(fromX, fromY) <= byPortal && target.isJoinedOnFootTo(fromX, fromY);
    }

    /** Ignores portals and occupied tiles. Returns null if going step by step is the best way left. */
    private @Nullable Outcome findOnFoot(long limit, Route route) {
        if (target.isOneTile() && flood != null && mayMissCostlyTiles()) {
            flood.avoidsHeld = false;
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
        long portalCosts = map.portals == null ? 0 : (long) map.portals.count() * TerrainType.MAX_COST;
        return 100 * edges <= (long) mostEdgesPercent * map.passable().count()
                && costs.total() + portalCosts <= JumpSearch.GREATEST_TOTAL_COST;
    }

    /** A guided search explores every cheapest route, so an easy trip is first tried without. */
    private Outcome runThoroughly(BestFirstSearch search, long limit, Route route) {
        if (thorough() == Mode.PLAIN) {
            return run(search, Mode.PLAIN, workLeft(limit), route);
        }
        Outcome outcome = tryEasyTrip(search, route);
        return outcome == Outcome.GAVE_UP ? run(search, Mode.GUIDED, Pathfinder.UNLIMITED, route) : outcome;
    }

    private Outcome tryEasyTrip(BestFirstSearch search, Route route) {
        if (distance() <= NEAR) {
            return run(search, Mode.PLAIN, NEAR * NEAR, route);
        }
        return search.gainsFromProbing()
                ? run(search, Mode.PROBE, PROBE_WORK + (long) PROBED_PER_STEP * distance(), route)
                : Outcome.GAVE_UP;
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

    private long workLeft(long limit) {
        return Math.max(limit - work, 1);
    }

    private int distance() {
        return Math.max(target.box.columnsFrom(fromX), target.box.rowsFrom(fromY));
    }

    /** A shortest route over the cheapest kind of tile cannot be beaten. */
    private boolean isOverCheapestTiles(Route route) {
        for (int step = route.steps() - 1; step >= 0 && !costs.isUniform(); step--) {
            if (costs.at(route.x(step), route.y(step)) != costs.least()) {
                return false;
            }
        }
        return true;
    }

    /** Whether a route on foot enters no occupied tile, or could be bent so that it does not. */
    private boolean avoids(Occupancy occupancy, Route route) {
        int mustBeFree = target.mayBeOccupied() ? route.steps() - 1 : route.steps();
        return occupancy == Occupancy.NONE || swerves.free(Tile.of(fromX, fromY), route, mustBeFree, occupancy);
    }
}
