package quiver.paths;

import quiver.tiles.Tile;

/**
 * A* one step at a time, for any rule and occupied tiles. A diagonal step is left out where one of its corners leads to
 * the same tile as cheaply, by a straight step. So most tiles are offered once, and not from three sides.
 *
 * <p>A node is {@code cost << 5 | arrival << 1 | expanded}, where the arrival is a direction, or none for a portal.
 */
class StepSearch extends BestFirstSearch {
    static final long EXPANDED = 1;
    static final int COST_SHIFT = 5;

    private final Pocket pocket;
    private final long diagonal;
    private final boolean hasDiagonals;
    private final boolean equalDiagonals;

    /** What each step from the tile being expanded adds up to, by direction. */
    private final long[] offers = new long[Directions.COUNT];

    private Occupancy occupancy = Occupancy.NONE;
    private boolean exploresAll;

    StepSearch(WalkMap map, Target target, Estimate estimate, NodeTable nodes, BucketQueue open, Pocket pocket) {
        super(map, target, estimate, nodes, open);
        this.pocket = pocket;
        diagonal = estimate.diagonal;
        hasDiagonals = map.moves() != Moves.FOUR_WAY;
        equalDiagonals = map.rule().hasEqualDiagonals();
    }

    /** Sets what the next searches keep off. */
    void avoid(Occupancy occupied) {
        occupancy = occupied;
    }

    /** Explores all that can be reached within the limit, and fills the route to the position nearest to the target. */
    Outcome approach(int fromX, int fromY, long workLimit, Route route) {
        pocket.avoid(Occupancy.NONE);
        exploresAll = true;
        try {
            Outcome outcome = find(fromX, fromY, Mode.PLAIN, workLimit, route);
            if (outcome == Outcome.UNREACHABLE) {
                int nearest = nodes.nearest(target);
                trace(Tile.x(nearest), Tile.y(nearest), route);
            }
            return outcome;
        } finally {
            exploresAll = false;
        }
    }

    @Override
    boolean endsAt(int x, int y) {
        return super.endsAt(x, y) && !exploresAll;
    }

    @Override
    boolean gainsFromProbing() {
        return true;
    }

    @Override
    void begin() {
        pocket.restart(startX, startY);
        estimate.aimWithPortals(mode == Mode.GUIDED);
        nodes.set(nodes.slot(startX, startY), Directions.NONE << 1);
    }

    @Override
    long pendingCost(int slot) {
        long node = nodes.get(slot);
        return node >> COST_SHIFT | -(node & EXPANDED);
    }

    @Override
    void expand(int x, int y, int slot, long cost) {
        nodes.set(slot, nodes.get(slot) | EXPANDED);
        if (pocket.isSealedAfter(work)) {
            abandon();
            return;
        }
        offerSteps(x, y, arrivalOf(nodes.get(slot)), cost);
        takePortals(x, y, cost);
    }

    /** Records and queues the tiles that are cheaper by a step from this one. */
    void offerSteps(int x, int y, int arrival, long cost) {
        int cell = costs.cell(x, y);
        long north = costTo(x, y - 1);
        long west = costTo(x - 1, y);
        long east = costTo(x + 1, y);
        long south = costTo(x, y + 1);
        int better = straight(cell, cost, 0, -1, north)
                | straight(cell, cost, -1, 0, west)
                | straight(cell, cost, 1, 0, east)
                | straight(cell, cost, 0, 1, south);
        if (hasDiagonals) {
            better |= slanted(cell, cost, -1, -1, costTo(x - 1, y - 1), west, north)
                    | slanted(cell, cost, 1, -1, costTo(x + 1, y - 1), east, north)
                    | slanted(cell, cost, -1, 1, costTo(x - 1, y + 1), west, south)
                    | slanted(cell, cost, 1, 1, costTo(x + 1, y + 1), east, south);
        }
        for (int steps = map.steps(x, y) & better; steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            reach(x + Directions.dx(direction), y + Directions.dy(direction), offers[direction], direction);
        }
    }

    private static int arrivalOf(long node) {
        return (int) (node >> 1) & 0xF;
    }

    /** Works out a straight step, and returns its direction's bit if it beats the known way. */
    private int straight(int cell, long cost, int dx, int dy, long known) {
        long total = cost + STRAIGHT * costs.ofCell(cell + dy * costs.stride + dx);
        offers[Directions.of(dx, dy)] = total;
        return (int) ((total - known) >> 63) & Directions.bit(dx, dy);
    }

    private int slanted(int cell, long cost, int dx, int dy, long known, long corner, long otherCorner) {
        int tileCost = costs.ofCell(cell + dy * costs.stride + dx);
        long total = cost + diagonal * tileCost;
        offers[Directions.of(dx, dy)] = total;
        long toMatch = total - STRAIGHT * tileCost;
        return (int) (((total - known) & (toMatch - corner) & (toMatch - otherCorner)) >> 63) & Directions.bit(dx, dy);
    }

    @Override
    void reachExit(int x, int y, long cost) {
        if (cost < costTo(x, y)) {
            reach(x, y, cost, Directions.NONE);
        }
    }

    private void reach(int x, int y, long cost, int arrival) {
        if (occupancy == Occupancy.NONE || !isHeld(x, y)) {
            nodes.set(nodes.slot(x, y), cost << COST_SHIFT | arrival << 1);
            enqueue(x, y, cost);
        }
    }

    private boolean isHeld(int x, int y) {
        return occupancy.isOccupied(x, y) && !(target.mayBeOccupied() && endsAt(x, y));
    }

    @Override
    void trace(int endX, int endY, Route route) {
        // Which of two equally cheap arrivals came first depends on the estimate, and may make a route zigzag.
        boolean trustsArrivals = mode != Mode.GUIDED && !equalDiagonals;
        for (int x = endX, y = endY; x != startX || y != startY; ) {
            int arrival = trustsArrivals ? arrivalOf(nodes.peek(x, y)) : Directions.NONE;
            int before = arrival == Directions.NONE ? traceCheapestStep(x, y, route) : traceStep(x, y, arrival, route);
            x = Tile.x(before);
            y = Tile.y(before);
        }
    }

    /** Adds the step that arrived here in this direction, and returns the tile that it left. */
    private int traceStep(int x, int y, int arrival, Route route) {
        route.prepend(x, y, Directions.dx(arrival), Directions.dy(arrival), 1, costs.at(x, y));
        return Tile.of(x - Directions.dx(arrival), y - Directions.dy(arrival));
    }

    /** Goes by the costs alone. Where diagonals are equal, a tie goes to the tile nearer to the start. */
    private int traceCheapestStep(int x, int y, Route route) {
        long least = Long.MAX_VALUE;
        int back = Directions.NONE;
        for (int steps = map.steps(x, y); steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            long step = Directions.oneIfDiagonal(direction) == 0 ? STRAIGHT : diagonal;
            long total = costTo(x + Directions.dx(direction), y + Directions.dy(direction)) + step * costs.at(x, y);
            if (total < least || (total == least && equalDiagonals && isNearerToStart(x, y, direction, back))) {
                least = total;
                back = direction;
            }
        }
        int entrance = traceThroughPortal(x, y, least, route);
        return entrance != Tile.NONE ? entrance : traceStep(x, y, Directions.COUNT - 1 - back, route);
    }

    private boolean isNearerToStart(int x, int y, int direction, int than) {
        return squaredToStart(x + Directions.dx(direction), y + Directions.dy(direction))
                < squaredToStart(x + Directions.dx(than), y + Directions.dy(than));
    }

    private int squaredToStart(int x, int y) {
        return (x - startX) * (x - startX) + (y - startY) * (y - startY);
    }

    @Override
    long costTo(int x, int y) {
        return nodes.peek(x, y) >> COST_SHIFT;
    }
}
