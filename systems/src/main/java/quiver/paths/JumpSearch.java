package quiver.paths;

/**
 * Jump point search, for eight-way moves over tiles that all cost the same. Straight lines are scanned as bits, and the
 * turns from a diagonal onto them are never queued.
 */
final class JumpSearch extends BestFirstSearch {
    private static final int LONGEST_DIAGONAL = LONGEST_LEG - JumpScan.REACH;

    private final JumpRules rules;
    private final JumpScan rows;
    private final JumpScan columns;

    JumpSearch(WalkMap map, NodeTable nodes, BucketQueue open) {
        super(map, nodes, open);
        rules = map.jumpRules();
        rows = new JumpScan(map.terrain().walkLayer().rows(), map.moves());
        columns = new JumpScan(map.terrain().walkLayer().columns(), map.moves());
    }

    @Override
    Outcome search(long workLimit, Route route) {
        if (isClearToGoal()) {
            work++;
            route.prependLeg(goalX, goalY, goalX - startX, goalY - startY, map.leastCost());
            return Outcome.FOUND;
        }
        rows.aimAt(goalY, goalX);
        columns.aimAt(goalX, goalY);
        return super.search(workLimit, route);
    }

    @Override
    void expand(int x, int y, long cost, int legX, int legY) {
        int arrival = lastStep(legX, legY);
        for (int onward = rules.onward(arrival, map.neighbours(x, y)); onward != 0; onward &= onward - 1) {
            int direction = Directions.first(onward);
            int dx = Directions.dx(direction);
            int dy = Directions.dy(direction);
            if (dy == 0) {
                jumpAcross(x, y, cost, dx, 0, 0);
            } else if (dx == 0) {
                jumpDown(x, y, cost, dy, 0, 0);
            } else {
                jumpDiagonally(x, y, cost, dx, dy);
            }
        }
    }

    @Override
    int leastTileCost() {
        return 1;
    }

    @Override
    int chargeFor(int x, int y) {
        return map.leastCost();
    }

    /** Whether one leg leads to a near goal, as it often does. */
    private boolean isClearToGoal() {
        if (Math.max(Math.abs(goalX - startX), Math.abs(goalY - startY)) > LONGEST_LEG) {
            return false;
        }
        for (int x = startX, y = startY; x != goalX || y != goalY; ) {
            int dx = Integer.signum(goalX - x);
            int dy = Integer.signum(goalY - y);
            if (!Directions.has(map.steps(x, y), dx, dy)) {
                return false;
            }
            x += dx;
            y += dy;
        }
        return true;
    }

    private void jumpDiagonally(int x, int y, long cost, int dx, int dy) {
        int direction = Directions.of(dx, dy);
        int forced = ~JumpRules.natural(dx, dy);
        for (int steps = 1; ; steps++) {
            x += dx;
            y += dy;
            cost += DIAGONAL;
            work++;
            int onward = rules.onward(direction, map.neighbours(x, y));
            if ((onward & forced) != 0 || steps == LONGEST_DIAGONAL || (x == goalX && y == goalY)) {
                reach(x, y, cost, steps * dx, steps * dy);
                return;
            }
            jumpAcross(x, y, cost, dx, steps * dx, steps * dy);
            jumpDown(x, y, cost, dy, steps * dx, steps * dy);
            if ((onward & 1 << direction) == 0) {
                return;
            }
        }
    }

    private void jumpAcross(int x, int y, long cost, int dx, int legX, int legY) {
        int steps = rows.jump(y, x, dx);
        if (steps != 0) {
            reach(x + steps * dx, y, cost + steps * STRAIGHT, legX + steps * dx, legY);
        }
    }

    private void jumpDown(int x, int y, long cost, int dy, int legX, int legY) {
        int steps = columns.jump(x, y, dy);
        if (steps != 0) {
            reach(x, y + steps * dy, cost + steps * STRAIGHT, legX, legY + steps * dy);
        }
    }

    private static int lastStep(int legX, int legY) {
        int across = Math.abs(legX);
        int down = Math.abs(legY);
        return Directions.of(across >= down ? Integer.signum(legX) : 0, down >= across ? Integer.signum(legY) : 0);
    }
}
