package quiver.paths;

/**
 * A* one step at a time, for any moves, costs and occupied tiles. A diagonal step is left out where one of its corners
 * leads to the same tile as cheaply, by a straight step. So most tiles are offered once, and not from three sides.
 */
final class StepSearch extends BestFirstSearch {
    /** A power of two: the flood from the goal gets one step in this many. */
    private static final int STEPS_PER_FLOOD = 8;

    // The diagonal steps that have the tile in each straight direction as a corner.
    private static final int PAST_NORTH = 0b000_000_101;
    private static final int PAST_WEST = 0b001_000_001;
    private static final int PAST_EAST = 0b100_000_100;
    private static final int PAST_SOUTH = 0b101_000_000;

    private final Pocket pocket;

    /** The costs to the four tiles beside the one being expanded, by direction. */
    private final long[] beside = new long[Directions.COUNT];

    private Occupancy occupancy = Occupancy.NONE;
    private boolean floodsFromGoal;

    StepSearch(WalkMap map, NodeTable nodes, BucketQueue open) {
        super(map, nodes, open);
        pocket = new Pocket(map, nodes);
        beside[Directions.NONE] = Long.MAX_VALUE;
    }

    @Override
    int room() {
        return pocket.room();
    }

    @Override
    void reserve(int tiles) {
        pocket.reserve(tiles);
    }

    /** Prepares the next search. One with a limit goes on towards a goal that is sealed in, to get as near as it can. */
    void avoid(Occupancy occupied, boolean unlimited) {
        occupancy = occupied;
        floodsFromGoal = unlimited && occupied != Occupancy.NONE;
        pocket.clear();
    }

    @Override
    void expand(int x, int y, long cost, int arrivalX, int arrivalY) {
        if (floodsFromGoal && work % STEPS_PER_FLOOD == 0 && pocket.growIsSealed(goalX, goalY, occupancy)) {
            abandon();
            return;
        }
        int needless = lookBeside(x, y, cost, 0, -1, PAST_NORTH)
                | lookBeside(x, y, cost, -1, 0, PAST_WEST)
                | lookBeside(x, y, cost, 1, 0, PAST_EAST)
                | lookBeside(x, y, cost, 0, 1, PAST_SOUTH);
        for (int steps = map.steps(x, y) & ~needless; steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            int dx = Directions.dx(direction);
            int dy = Directions.dy(direction);
            long tileCost = costs.at(x + dx, y + dy);
            long slants = Directions.oneIfDiagonal(direction);
            long total = cost + (STRAIGHT + (DIAGONAL - STRAIGHT) * slants) * tileCost;
            // For a straight step, that is the tile itself.
            long toBeat = Math.min(beside[Directions.of(dx, 0)], beside[Directions.of(0, dy)]);
            if (total < toBeat + STRAIGHT * tileCost * slants && isFree(x + dx, y + dy)) {
                reach(x + dx, y + dy, total, dx, dy);
            }
        }
    }

    /** Records the cost to a tile beside this one, and returns the steps that it makes needless, whatever they enter. */
    private int lookBeside(int x, int y, long cost, int dx, int dy, int diagonals) {
        long there = costTo(x + dx, y + dy);
        beside[Directions.of(dx, dy)] = there;
        long more = there - cost;
        return (allIfAtMost(more, STRAIGHT * costs.least()) & Directions.bit(dx, dy))
                | (allIfAtMost(more, (DIAGONAL - STRAIGHT) * costs.least()) & diagonals);
    }

    private boolean isFree(int x, int y) {
        return (x == goalX && y == goalY) || !occupancy.isOccupied(x, y);
    }

    private static int allIfAtMost(long a, long b) {
        return (int) ((a - b - 1) >> 63);
    }

    @Override
    int leastTileCost() {
        return costs.least();
    }

    @Override
    int chargeFor(int x, int y) {
        return costs.at(x, y);
    }
}
