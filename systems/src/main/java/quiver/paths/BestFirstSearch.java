package quiver.paths;

import quiver.tiles.Tile;

/**
 * A* on a bucket queue; a subclass says what a tile leads to. A bucket holds estimates within 1/18 of a step of each
 * other in no order, so a tile is opened again if a cheaper way to it turns up, and the goal's bucket is finished.
 *
 * <p>A node is {@code cost << 17 | expanded << 16 | dx << 8 | dy}, where dx,dy is the leg that arrived there.
 */
abstract class BestFirstSearch extends Search {
    // Their ratio is √2 to seven digits. Whole numbers make equal costs compare equal.
    static final long STRAIGHT = 2378;
    static final long DIAGONAL = 3363;

    /** The most tiles that a leg may cover along either axis. */
    static final int LONGEST_LEG = Byte.MAX_VALUE;

    /** Buckets enough for the costliest diagonal step, taken away from the goal. */
    static final int QUEUE_SPAN = 1 << 14;

    private static final int BUCKET_SHIFT = 7;
    private static final int COST_SHIFT = 17;
    private static final long EXPANDED = 1 << 16;

    private final NodeTable nodes;
    private final BucketQueue open;
    private long straightEstimate;
    private long diagonalSaving;
    private long costToGoal;

    /** What the last step costs beyond the estimate. Without it, a goal in a bog is sought far and wide. */
    private long goalSurcharge;

    BestFirstSearch(WalkMap map, NodeTable nodes, BucketQueue open) {
        super(map);
        this.nodes = nodes;
        this.open = open;
    }

    /** Calls {@link #reach} for each successor of a tile that was reached at this cost by a leg over dx,dy. */
    abstract void expand(int x, int y, long cost, int dx, int dy);

    /** What the search takes the cheapest tile to cost. */
    abstract int leastTileCost();

    /** What to charge the route for each tile of the leg that ends here. */
    abstract int chargeFor(int x, int y);

    @Override
    Outcome search(long workLimit, Route route) {
        straightEstimate = STRAIGHT * leastTileCost();
        diagonalSaving = map.moves() == Moves.FOUR_WAY ? 0 : (2 * STRAIGHT - DIAGONAL) * leastTileCost();
        goalSurcharge = STRAIGHT * (chargeFor(goalX, goalY) - costs.least());
        costToGoal = Long.MAX_VALUE;
        nodes.clear();
        open.restart(estimate(startX, startY) >> BUCKET_SHIFT);
        reach(startX, startY, 0, 0, 0);
        while (!open.isEmpty()) {
            int tile = open.take();
            if (open.priority() > costToGoal >> BUCKET_SHIFT) {
                break;
            }
            if (!visit(Tile.x(tile), Tile.y(tile), workLimit)) {
                int nearest = nodes.nearest(goalX, goalY);
                trace(Tile.x(nearest), Tile.y(nearest), route);
                return Outcome.GAVE_UP;
            }
        }
        if (costToGoal == Long.MAX_VALUE) {
            return Outcome.UNREACHABLE;
        }
        trace(goalX, goalY, route);
        return Outcome.FOUND;
    }

    /** The cost of the cheapest way so far to a tile on the map or beside it, which is vast if there is none. */
    final long costTo(int x, int y) {
        return nodes.peek(x, y) >> COST_SHIFT;
    }

    /** Ends the search, for a goal that is known to be out of reach. */
    final void abandon() {
        open.restart(0);
    }

    /** Offers a way to a tile, whose last leg covers dx,dy with its diagonal steps first. */
    final void reach(int x, int y, long cost, int dx, int dy) {
        int slot = nodes.slot(x, y);
        if (cost < nodes.get(slot) >> COST_SHIFT) {
            nodes.set(slot, node(cost, dx, dy));
            long rest = estimate(x, y);
            if (rest == goalSurcharge) {
                costToGoal = cost;
            } else {
                open.add((cost + rest) >> BUCKET_SHIFT, Tile.of(x, y));
            }
        }
    }

    /** Records a tile that the caller expands on its way, unless it is known at no more than this cost. */
    final boolean passThrough(int x, int y, long cost, int dx, int dy) {
        int slot = nodes.slot(x, y);
        boolean cheaper = cost < nodes.get(slot) >> COST_SHIFT;
        if (cheaper) {
            nodes.set(slot, node(cost, dx, dy) | EXPANDED);
        }
        return cheaper;
    }

    /** Expands a tile if that can still help. Returns false if it would, but no work is left. */
    private boolean visit(int x, int y, long workLimit) {
        int slot = nodes.slot(x, y);
        long node = nodes.get(slot);
        long cost = node >> COST_SHIFT;
        if ((node & EXPANDED) != 0 || cost + estimate(x, y) >= costToGoal) {
            return true;
        }
        if (work >= workLimit) {
            return false;
        }
        work++;
        nodes.set(slot, node | EXPANDED);
        expand(x, y, cost, legX(node), legY(node));
        return true;
    }

    private long estimate(int x, int y) {
        int across = Math.abs(goalX - x);
        int down = Math.abs(goalY - y);
        return (across + down) * straightEstimate - Math.min(across, down) * diagonalSaving + goalSurcharge;
    }

    private void trace(int x, int y, Route route) {
        while (x != startX || y != startY) {
            long node = nodes.get(nodes.slot(x, y));
            route.prependLeg(x, y, legX(node), legY(node), chargeFor(x, y));
            x -= legX(node);
            y -= legY(node);
        }
    }

    private static long node(long cost, int dx, int dy) {
        return cost << COST_SHIFT | (dx & 0xFF) << 8 | (dy & 0xFF);
    }

    private static int legX(long node) {
        return (byte) (node >> 8);
    }

    private static int legY(long node) {
        return (byte) node;
    }
}
