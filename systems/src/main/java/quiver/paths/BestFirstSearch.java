package quiver.paths;

import quiver.tiles.Tile;

/**
 * A* on a bucket queue; a subclass says what a tile leads to. A bucket holds estimates within about 1/16 of a step of each
 * other in no order, so a tile is opened again if a cheaper way to it turns up, and the goal's bucket is finished.
 */
abstract class BestFirstSearch extends Search {
    /** Buckets enough for the costliest diagonal step, taken away from the goal. */
    static final int QUEUE_SPAN = 1 << 14;

    static final long STRAIGHT = Estimate.STRAIGHT;

    private static final int BUCKET_SHIFT = 7;

    /** How many steps' worth of detour a probe looks into. */
    private static final int PROBED_DETOUR = 4;

    private static final long NOT_FOUND = Long.MAX_VALUE >> 1;

    final NodeTable nodes;
    final Estimate estimate;

    private final BucketQueue open;

    /** Whether a plain search that gives up fills the route to the nearest tile that it reached. */
    boolean tracesWhenGivingUp = true;

    private long costToEnd;
    private int end;
    private int bucketShift;

    BestFirstSearch(WalkMap map, Target target, Estimate estimate, NodeTable nodes, BucketQueue open) {
        super(map, target);
        this.estimate = estimate;
        this.nodes = nodes;
        this.open = open;
    }

    /** Whether an easy trip is much quicker as a {@link Mode#PROBE} than as a guided search. */
    abstract boolean gainsFromProbing();

    /** Aims the estimate, and records the start. */
    abstract void begin();

    /** The cost of the way to a tile that was taken from the queue, or a negative number if it needs no expanding. */
    abstract long pendingCost(int slot);

    /** Records the successors of a tile, and {@linkplain #enqueue queues} them. */
    abstract void expand(int x, int y, int slot, long cost);

    /** The cost of the cheapest way so far to a tile on the map or beside it, which is vast if there is none. */
    abstract long costTo(int x, int y);

    /** Offers a way to a passable tile whose last step is through a portal. */
    abstract void reachExit(int x, int y, long cost);

    /** Fills the route with the way to a tile that was reached. */
    abstract void trace(int x, int y, Route route);

    @Override
    final Outcome search(long workLimit, Route route) {
        nodes.clear();
        begin();
        costToEnd = NOT_FOUND;
        bucketShift = BUCKET_SHIFT + Integer.SIZE - Integer.numberOfLeadingZeros(costs.least() - 1);
        long first = estimate.from(startX, startY);
        open.restart(first >> bucketShift);
        enqueue(startX, startY, 0);
        long detour = PROBED_DETOUR * STRAIGHT * costs.least();
        if (!explore(workLimit, mode == Mode.PROBE ? first + detour : NOT_FOUND)) {
            if (mode == Mode.PLAIN && target.isPlace() && tracesWhenGivingUp) {
                int nearest = nodes.nearest(target);
                trace(Tile.x(nearest), Tile.y(nearest), route);
            }
            return Outcome.GAVE_UP;
        }
        if (costToEnd == NOT_FOUND) {
            return Outcome.UNREACHABLE;
        }
        trace(Tile.x(end), Tile.y(end), route);
        return Outcome.FOUND;
    }

    /** Ends the search, for a goal that is known to be out of reach. */
    final void abandon() {
        open.restart(0);
    }

    /** Queues a tile, unless the route may end there. */
    final void enqueue(int x, int y, long cost) {
        long rest = estimate.from(x, y);
        int tile = y << 16 | x;
        if (rest != 0 || !endsAt(x, y)) {
            open.addClamped((cost + rest) >> bucketShift, tile);
        } else if (cost <= costToEnd) {
            end = cost < costToEnd ? tile : Math.min(tile, end);
            costToEnd = cost;
        }
    }

    final void takePortals(int x, int y, long cost) {
        if (map.portals == null) {
            return;
        }
        PortalList portals = map.portals.leaving;
        for (int portal = portals.first(Tile.of(x, y)); portal != PortalList.NONE; portal = portals.next(portal)) {
            int exitX = Tile.x(portals.far(portal));
            int exitY = Tile.y(portals.far(portal));
            long total = cost + STRAIGHT * portals.cost(portal);
            if (costs.at(exitX, exitY) != MoveRule.BLOCKED) {
                reachExit(exitX, exitY, total);
            }
        }
    }

    /** If a portal leads here for less than this, adds that step to the route and returns its entrance. */
    final int traceThroughPortal(int x, int y, long onFoot, Route route) {
        if (map.portals == null) {
            return Tile.NONE;
        }
        PortalList arriving = map.portals.arriving;
        int best = PortalList.NONE;
        long least = onFoot;
        for (int portal = arriving.first(Tile.of(x, y)); portal != PortalList.NONE; portal = arriving.next(portal)) {
            long total = costTo(Tile.x(arriving.far(portal)), Tile.y(arriving.far(portal)))
                    + STRAIGHT * arriving.cost(portal);
            if (total < least) {
                least = total;
                best = portal;
            }
        }
        if (best == PortalList.NONE) {
            return Tile.NONE;
        }
        route.prepend(x, y, 0, 0, 1, arriving.cost(best));
        return arriving.far(best);
    }

    /** Returns false if it ran out of work, or of routes within this cost. */
    private boolean explore(long workLimit, long costLimit) {
        int ties = mode == Mode.GUIDED ? 1 : 0;
        while (!open.isEmpty()) {
            int tile = open.take();
            // The estimate is rounded down, which can leave a tile one bucket late.
            long leastCost = (open.priority() - 1) << bucketShift;
            if (leastCost > costToEnd || leastCost > costLimit) {
                return leastCost > costToEnd;
            }
            int x = Tile.x(tile);
            int y = Tile.y(tile);
            int slot = nodes.reachedSlot(x, y);
            long cost = pendingCost(slot);
            if (cost < 0 || (costToEnd != NOT_FOUND && cost + estimate.from(x, y) >= costToEnd + ties)) {
                continue;
            }
            if (work >= workLimit) {
                return false;
            }
            work++;
            expand(x, y, slot, cost);
        }
        return true;
    }

    boolean endsAt(int x, int y) {
        return target.contains(x, y);
    }
}
