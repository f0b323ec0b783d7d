package quiver.paths;

/** A* one step at a time, for any moves, costs and occupied tiles. */
final class StepSearch extends BestFirstSearch {
    private Occupancy occupancy = Occupancy.NONE;

    StepSearch(WalkMap map, NodeTable nodes, BucketQueue open) {
        super(map, nodes, open);
    }

    void avoid(Occupancy occupied) {
        occupancy = occupied;
    }

    @Override
    void expand(int x, int y, long cost, int arrivalX, int arrivalY) {
        for (int steps = map.steps(x, y) & ~Directions.bit(-arrivalX, -arrivalY); steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            int toX = x + Directions.dx(direction);
            int toY = y + Directions.dy(direction);
            long total = cost + (Directions.isDiagonal(direction) ? DIAGONAL : STRAIGHT) * map.cost(toX, toY);
            if (isCheaper(toX, toY, total) && ((toX == goalX && toY == goalY) || !occupancy.isOccupied(toX, toY))) {
                reach(toX, toY, total, toX - x, toY - y);
            }
        }
    }

    @Override
    int leastTileCost() {
        return map.leastCost();
    }

    @Override
    int chargeFor(int x, int y) {
        return map.cost(x, y);
    }
}
