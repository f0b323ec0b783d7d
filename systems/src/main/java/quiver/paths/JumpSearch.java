package quiver.paths;

/**
 * Jump point search, for eight-way moves over tiles that all cost the same. Straight lines are scanned as bits, and the
 * turns from a diagonal onto them are never queued.
 */
final class JumpSearch extends BestFirstSearch {
    private static final int LONGEST_DIAGONAL = LONGEST_LEG - JumpScan.REACH;

    /** A diagonal that does not lead towards the goal waits in the queue this soon, and often is never needed. */
    private static final int LONGEST_STRAY = 2;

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
        if (tryBeeline(route)) {
            work++;
            return Outcome.FOUND;
        }
        rows.aimAt(goalY, goalX);
        columns.aimAt(goalX, goalY);
        return super.search(workLimit, route);
    }

    @Override
    void expand(int x, int y, long cost, int legX, int legY) {
        int onward = rules.onward(lastStep(legX, legY), standAt(x, y));
        for (int step = -1; step <= 1; step += 2) {
            if (Directions.has(onward, step, 0)) {
                jumpAcross(x, y, cost, step, 0, 0);
            }
            if (Directions.has(onward, 0, step)) {
                jumpDown(x, y, cost, step, 0, 0);
            }
        }
        for (onward &= Directions.DIAGONALS; onward != 0; onward &= onward - 1) {
            int direction = Directions.first(onward);
            jumpDiagonally(x, y, cost, Directions.dx(direction), Directions.dy(direction));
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

    /** A near goal can often be reached with one turn: diagonally and then straight, or the other way round. */
    private boolean tryBeeline(Route route) {
        int dx = goalX - startX;
        int dy = goalY - startY;
        if (Math.max(Math.abs(dx), Math.abs(dy)) > LONGEST_LEG) {
            return false;
        }
        int diagonals = Math.min(Math.abs(dx), Math.abs(dy));
        int slantX = diagonals * Integer.signum(dx);
        int slantY = diagonals * Integer.signum(dy);
        return tryTurningAt(startX + slantX, startY + slantY, route)
                || tryTurningAt(goalX - slantX, goalY - slantY, route);
    }

    private boolean tryTurningAt(int x, int y, Route route) {
        if (!isClear(startX, startY, x, y) || !isClear(x, y, goalX, goalY)) {
            return false;
        }
        route.prependLeg(goalX, goalY, goalX - x, goalY - y, map.leastCost());
        route.prependLeg(x, y, x - startX, y - startY, map.leastCost());
        return true;
    }

    /** Whether a straight or a diagonal line can be walked. */
    private boolean isClear(int x, int y, int toX, int toY) {
        int dx = Integer.signum(toX - x);
        int dy = Integer.signum(toY - y);
        for (; x != toX || y != toY; x += dx, y += dy) {
            if (dx * dy == 0 ? !map.terrain().isWalkable(x + dx, y + dy) : !Directions.has(map.steps(x, y), dx, dy)) {
                return false;
            }
        }
        return true;
    }

    /** Moves both scans to a tile, and returns its walkable neighbours. */
    private int standAt(int x, int y) {
        rows.standAt(y, x);
        columns.standAt(x, y);
        return rows.neighbours();
    }

    private void jumpDiagonally(int x, int y, long cost, int dx, int dy) {
        int direction = Directions.of(dx, dy);
        int forced = ~JumpRules.natural(dx, dy);
        for (int steps = 1; ; steps++) {
            x += dx;
            y += dy;
            cost += DIAGONAL;
            work++;
            int onward = rules.onward(direction, standAt(x, y));
            boolean strays = (goalX - x) * dx < 0 || (goalY - y) * dy < 0;
            boolean farEnough = steps >= (strays ? LONGEST_STRAY : LONGEST_DIAGONAL);
            if ((onward & forced) != 0 || farEnough || (x == goalX && y == goalY)) {
                reach(x, y, cost, steps * dx, steps * dy);
                return;
            }
            // Diagonals from nearby jump points often run into each other.
            if (!passThrough(x, y, cost, steps * dx, steps * dy)) {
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
        int steps = rows.jump(dx);
        if (steps != 0) {
            reach(x + steps * dx, y, cost + steps * STRAIGHT, legX + steps * dx, legY);
        }
    }

    private void jumpDown(int x, int y, long cost, int dy, int legX, int legY) {
        int steps = columns.jump(dy);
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
