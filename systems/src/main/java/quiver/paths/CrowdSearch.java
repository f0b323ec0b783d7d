package quiver.paths;

/**
 * A* for long eight-way routes among {@link HeldTiles}. It turns only where the {@link JumpRules} say, and runs along
 * straight lines without queueing their tiles, as jump point search does. But it records the cost of every tile that it
 * passes, and a line ends at a tile that is already as cheap. Otherwise each held tile would start a fan of lines across
 * ground that others have covered. Beside a change of cost it goes step by step.
 *
 * <p>It matters not which of two equally cheap arrivals came first. No rule leaves out a straight step that is on a cheapest
 * way, and a diagonal one is left out only for a way as cheap that ends with a straight one.
 */
final class CrowdSearch extends StepSearch {
    private final HeldTiles held;
    private final JumpRules rules;
    private final CrowdScan rows;
    private final CrowdScan columns;

    CrowdSearch(
            WalkMap map,
            Target target,
            Estimate estimate,
            NodeTable nodes,
            BucketQueue open,
            Pocket pocket,
            HeldTiles held) {
        super(map, target, estimate, nodes, open, pocket);
        this.held = held;
        rules = map.jumpRules();
        rows = new CrowdScan(map, held, target.box, true);
        columns = new CrowdScan(map, held, target.box, false);
    }

    @Override
    void offerSteps(int x, int y, int arrival, long cost) {
        if (arrival == Directions.NONE || map.edges.tiles.get(x, y)) {
            super.offerSteps(x, y, arrival, cost);
            return;
        }
        for (int onward = onward(x, y, arrival); onward != 0; onward &= onward - 1) {
            int direction = Directions.first(onward);
            int dx = Directions.dx(direction);
            int dy = Directions.dy(direction);
            long stepCost = (dx * dy == 0 ? STRAIGHT : estimate.diagonal) * costs.ofPassable(x + dx, y + dy);
            if (cost + stepCost < costTo(x + dx, y + dy)) {
                run(x, y, direction, cost, stepCost);
            }
        }
    }

    private int onward(int x, int y, int arrival) {
        int around = held.around(x, y);
        int passable = map.passableAround(x, y);
        int wanted = rules.onward(arrival, passable) | JumpRules.pastHeld(arrival, around);
        return wanted & map.stepsAmong(passable) & ~around;
    }

    /** Goes to the next jump point, which is queued, or as far as the way is open and the cheapest known. */
    private void run(int x, int y, int direction, long cost, long stepCost) {
        int dx = Directions.dx(direction);
        int dy = Directions.dy(direction);
        int length = dy == 0 ? rows.jump(y, x, dx) : dx == 0 ? columns.jump(x, y, dy) : 1;
        for (int step = 1; step <= Math.abs(length); step++) {
            int slot = nodes.slot(x + step * dx, y + step * dy);
            long total = cost + step * stepCost;
            if (total >= nodes.get(slot) >> COST_SHIFT) {
                return;
            }
            nodes.set(slot, total << COST_SHIFT | direction << 1 | (step == length ? 0 : EXPANDED));
        }
        if (length > 0) {
            enqueue(x + length * dx, y + length * dy, cost + length * stepCost);
        }
    }
}
