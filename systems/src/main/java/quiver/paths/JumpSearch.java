package quiver.paths;

import quiver.internal.tiles.BitLayer;

/**
 * Jump point search, for eight-way moves over tiles that all cost the same. Straight lines are scanned as bits, and the
 * turns from a diagonal onto them are never queued.
 */
final class JumpSearch extends BestFirstSearch {
    private static final int LONGEST_DIAGONAL = LONGEST_LEG - JumpScan.REACH;

    /** A diagonal that does not lead towards the goal waits in the queue this soon, and often is never needed. */
    private static final int LONGEST_STRAY = 2;

    private final Beeline beeline;
    private final JumpRules rules;
    private final JumpScan rows;
    private final JumpScan columns;

    JumpSearch(WalkMap map, NodeTable nodes, BucketQueue open) {
        super(map, nodes, open);
        beeline = new Beeline(map);
        rules = map.jumpRules();
        rows = new JumpScan(map.passable().rows(), map.moves());
        columns = new JumpScan(map.passable().columns(), map.moves());
    }

    @Override
    Outcome search(long workLimit, Route route) {
        if (beeline.find(startX, startY, goalX, goalY, route)) {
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
        return costs.least();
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
