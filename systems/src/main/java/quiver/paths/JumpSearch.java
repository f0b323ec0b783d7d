package quiver.paths;

import quiver.internal.tiles.BitBlocks;
import quiver.tiles.Tile;

/**
 * Jump point search, which ignores occupied tiles. It goes from one of the {@link Jumps} to the next, and a
 * sweep stops only on tiles from which a straight line leads somewhere.
 *
 * <pre>
 * a node:  63..26   25..23 22..16   15..8    7..0
 *          cost     last leg's      offered  pending
 *                   direction, length
 * </pre>
 *
 * <p>The last two are sets of the directions in which the node is to be left. Equally cheap arrivals add theirs, and the
 * least leg is kept, so the outcome does not depend on the order of arrivals. The start and the exits of portals have
 * a leg of 0, and are left in every direction.
 */
final class JumpSearch extends BestFirstSearch {
    /** The greatest sum of a map's costs for which a node can hold any route's cost. */
    static final long GREATEST_TOTAL_COST = 1L << 26;

    /** A leg that cost more could lead past the queue's span. */
    private static final int COSTLIEST_LEG = 300;

    private static final int LONGEST_SWEEP = 64;

    /** On a trip shorter than the longest sweep, one that leads away from the target is queued after this many steps. */
    private static final int SHORT_STRAY = 2;

    private static final int MOST_UNQUEUED = 32;
    private static final int SWEPT_PER_WORK = 8;
    private static final int COST_SHIFT = 26;
    private static final int LEG_SHIFT = 16;
    private static final int OFFERED_SHIFT = 8;
    private static final int ARRIVALS = 0xFF;
    private static final long LEG = (1L << COST_SHIFT) - (1L << LEG_SHIFT);

    private final JumpRules rules;
    private final EdgeRules edgeRules;
    private final BitBlocks edges;
    private final Jumps jumps;
    private final TileBox box;
    private final long sweepCost;
    private final boolean sweepsCanBeForced;

    /** By sweeping direction: the bits of {@link Jumps} for its step, and for its two straight lines. */
    private final int[] stepBits = new int[Directions.COUNT];

    private final int[] lineBits = new int[Directions.COUNT];
    /** Whether the next search takes the portals that the estimate last weighed. */
    boolean takesPortals;

    private int[] cache = {};
    private boolean hasEdges;
    private int longestStray;

    /** How many expansions are under way that skipped the queue. */
    private int unqueued;

    JumpSearch(WalkMap map, Target target, Estimate estimate, NodeTable nodes, BucketQueue open) {
        super(map, target, estimate, nodes, open);
        rules = map.jumpRules();
        edgeRules = new EdgeRules(map);
        edges = map.edges.tiles.blocks();
        jumps = map.jumps;
        box = target.box;
        sweepCost = map.moves() == Moves.FOUR_WAY ? STRAIGHT : estimate.diagonal;
        sweepsCanBeForced = map.moves().allowsDiagonal(1);
        for (int sweeps = rules.sweeps; sweeps != 0; sweeps &= sweeps - 1) {
            int sweep = Directions.first(sweeps);
            stepBits[sweep] = Jumps.mask(sweep);
            int lines = rules.natural(Directions.dx(sweep), Directions.dy(sweep)) & ~(1 << sweep);
            lineBits[sweep] = Jumps.mask(Directions.first(lines)) | Jumps.mask(Directions.first(lines & lines - 1));
        }
    }

    @Override
    boolean gainsFromProbing() {
        return false;
    }

    @Override
    void begin() {
        cache = jumps.cache();
        unqueued = 0;
        boolean isShortTrip = Math.max(box.columnsFrom(startX), box.rowsFrom(startY)) < LONGEST_SWEEP;
        longestStray = isShortTrip ? SHORT_STRAY : LONGEST_SWEEP;
        hasEdges = map.edges.tiles.count() > 0;
        if (takesPortals) {
            estimate.aimWithPortals(mode == Mode.GUIDED);
        } else {
            estimate.aimOnFoot(mode == Mode.GUIDED);
        }
        nodes.set(nodes.slot(startX, startY), ARRIVALS);
    }

    @Override
    long pendingCost(int slot) {
        long node = nodes.get(slot);
        return node >> COST_SHIFT | ((node & ARRIVALS) - 1) >> 63;
    }

    @Override
    void expand(int x, int y, int slot, long cost) {
        long node = nodes.get(slot);
        nodes.set(slot, node & ~ARRIVALS);
        if (takesPortals) {
            takePortals(x, y, cost);
        }
        int onward = (node & LEG) == 0 ? map.steps(x, y) : onward(x, y, (int) node & ARRIVALS);
        boolean inLineWithTarget = box.columnsFrom(x) == 0 || box.rowsFrom(y) == 0;
        for (int lines = onward & ~rules.sweeps; lines != 0; lines &= lines - 1) {
            int direction = Directions.first(lines);
            int steps = jumps.along(cache, x, y, direction, edgeRules);
            if (inLineWithTarget) {
                steps = stepsToTarget(x, y, direction, steps);
            }
            if (steps != 0) {
                reach(x, y, direction, steps, cost, STRAIGHT);
            }
        }
        for (int sweeps = onward & rules.sweeps; sweeps != 0; sweeps &= sweeps - 1) {
            sweep(x, y, Directions.first(sweeps), cost);
        }
    }

    private int onward(int x, int y, int arrivals) {
        if (isEdge(x, y)) {
            return edgeRules.onward(costs.cell(x, y), arrivals);
        }
        int onward = 0;
        int around = map.passableAround(x, y);
        for (; arrivals != 0; arrivals &= arrivals - 1) {
            onward |= rules.onward(Directions.fromOuter(Integer.numberOfTrailingZeros(arrivals)), around);
        }
        return onward;
    }

    private boolean isEdge(int x, int y) {
        return hasEdges && edges.bit(x, y) != 0;
    }

    /** Goes on until a straight line leads to a jump point or may lead to the target. The first step is allowed. */
    private void sweep(int x, int y, int direction, long cost) {
        int dx = Directions.dx(direction);
        int dy = Directions.dy(direction);
        int step = stepBits[direction];
        int lines = lineBits[direction];
        int longest = stepsToLines(x, y, dx, dy);
        int steps = 1;
        for (; steps < longest; steps++) {
            int there = jumps.inSweep(cache, x + steps * dx, y + steps * dy, direction, edgeRules);
            if ((there & lines) != 0 || mayTurn(x + steps * dx, y + steps * dy, direction)) {
                break;
            }
            if ((there & step) == 0) {
                work += steps / SWEPT_PER_WORK;
                return;
            }
        }
        work += steps / SWEPT_PER_WORK;
        reach(x, y, direction, steps, cost, sweepCost);
    }

    private boolean mayTurn(int x, int y, int sweep) {
        return isEdge(x, y) || (sweepsCanBeForced && isForced(x, y, sweep));
    }

    private boolean isForced(int x, int y, int arrival) {
        int natural = rules.natural(Directions.dx(arrival), Directions.dy(arrival));
        return (rules.onward(arrival, map.passableAround(x, y)) & ~natural) != 0;
    }

    /** The steps to the next tile from which one of the sweep's lines could meet the target, or the longest sweep. */
    private int stepsToLines(int x, int y, int dx, int dy) {
        int toLastRow = dy > 0 ? box.maxY - y : y - box.minY;
        int toLastColumn = dx > 0 ? box.maxX - x : x - box.minX;
        if (toLastRow <= 0 || (dx != 0 && toLastColumn <= 0)) {
            return longestStray;
        }
        int steps = dx == 0 ? box.rowsFrom(y) : Math.min(box.rowsFrom(y), box.columnsFrom(x));
        return Math.min(Math.max(steps, 1), LONGEST_SWEEP);
    }

    /** Cuts a straight jump short where it enters the target. */
    private int stepsToTarget(int x, int y, int direction, int toJumpPoint) {
        int dx = Directions.dx(direction);
        int dy = Directions.dy(direction);
        int steps = Math.max(box.columnsFrom(x) + box.rowsFrom(y), 1);
        int limit = toJumpPoint == 0 ? JumpScan.REACH : toJumpPoint;
        for (; steps <= limit && box.contains(x + steps * dx, y + steps * dy); steps++) {
            if (target.contains(x + steps * dx, y + steps * dy)) {
                return toJumpPoint != 0 || isOneLeg(x, y, dx, dy, steps) ? steps : 0;
            }
        }
        return toJumpPoint;
    }

    /** Whether these steps all enter passable tiles of one cost. */
    private boolean isOneLeg(int x, int y, int dx, int dy, int steps) {
        int tileCost = costs.at(x + dx, y + dy);
        for (int step = 2; step <= steps; step++) {
            if (costs.at(x + step * dx, y + step * dy) != tileCost) {
                return false;
            }
        }
        return tileCost != MoveRule.BLOCKED;
    }

    /** Offers a leg. Its tiles all cost the same. */
    private void reach(int fromX, int fromY, int direction, int length, long costSoFar, long stepCost) {
        int tileCost = costs.ofPassable(fromX + Directions.dx(direction), fromY + Directions.dy(direction));
        int steps =
                length * tileCost <= COSTLIEST_LEG * costs.least() ? length : COSTLIEST_LEG * costs.least() / tileCost;
        long cost = costSoFar + stepCost * steps * tileCost;
        int x = fromX + steps * Directions.dx(direction);
        int y = fromY + steps * Directions.dy(direction);
        int slot = nodes.slot(x, y);
        long node = nodes.get(slot);
        if (cost > node >> COST_SHIFT) {
            return;
        }
        int arrival = Directions.toOuter(direction);
        long leg = (long) (arrival << JumpScan.LENGTH_BITS | steps) << LEG_SHIFT;
        long offer = (1L << OFFERED_SHIFT | 1) << arrival;
        if (cost < node >> COST_SHIFT) {
            nodes.set(slot, cost << COST_SHIFT | leg | offer);
            if (goesOnAtOnce(x, y, direction)) {
                work++;
                unqueued++;
                expand(x, y, slot, cost);
                unqueued--;
            } else {
                enqueue(x, y, cost);
            }
            return;
        }
        boolean isNew = (node & offer) == 0;
        nodes.set(slot, (node & ~LEG) | Math.min(leg, node & LEG) | (isNew ? offer : 0));
        if (isNew && (node & ARRIVALS) == 0) {
            enqueue(x, y, cost);
        }
    }

    @Override
    void reachExit(int x, int y, long cost) {
        int slot = nodes.slot(x, y);
        long node = nodes.get(slot);
        if (cost < node >> COST_SHIFT || (cost == node >> COST_SHIFT && (node & LEG) != 0)) {
            nodes.set(slot, cost << COST_SHIFT | ARRIVALS << OFFERED_SHIFT | ARRIVALS);
            enqueue(x, y, cost);
        }
    }

    @Override
    long costTo(int x, int y) {
        return nodes.peek(x, y) >> COST_SHIFT;
    }

    /** A sweep towards the target over plain ground would come out of the queue next anyway. */
    private boolean goesOnAtOnce(int x, int y, int direction) {
        return (mode == Mode.GUIDED || longestStray == SHORT_STRAY)
                && (rules.sweeps & 1 << direction) != 0
                && (box.minY - y) * Directions.dy(direction) > 0
                && (box.minX - x) * Directions.dx(direction) >= 0
                && unqueued < MOST_UNQUEUED
                && !box.contains(x, y)
                && !isEdge(x, y);
    }

    @Override
    void trace(int endX, int endY, Route route) {
        for (int tile = Tile.of(endX, endY); tile != Tile.of(startX, startY); ) {
            int x = Tile.x(tile);
            int y = Tile.y(tile);
            int leg = (int) ((nodes.peek(x, y) & LEG) >> LEG_SHIFT);
            tile = leg == 0 ? traceThroughPortal(x, y, Long.MAX_VALUE, route) : traceLeg(x, y, leg, route);
        }
    }

    /** Adds the leg that ends here, and returns the tile that it left. */
    private int traceLeg(int x, int y, int leg, Route route) {
        int direction = Directions.fromOuter(leg >> JumpScan.LENGTH_BITS);
        int steps = leg & (1 << JumpScan.LENGTH_BITS) - 1;
        route.prepend(x, y, Directions.dx(direction), Directions.dy(direction), steps, costs.ofPassable(x, y));
        return Tile.of(x - steps * Directions.dx(direction), y - steps * Directions.dy(direction));
    }
}
