package quiver.paths;

import java.util.Arrays;

/**
 * The directions worth going on in from one of the {@link JumpStops}, where the {@link JumpRules} do not hold. A neighbour
 * is left out if the tile just left has a cheaper way to it round the edge tile, or one as cheap that ends on a straight
 * line where the step would be a sweep. Answers are cached by the costs of the 3x3 square, of which a map has few.
 */
final class EdgeRules {
    private static final int CACHE_BITS = 12;
    private static final int MOST_PROBES = 4;

    // An entry is the neighbours' costs, the tile's own, and a byte of directions for each arrival.
    private static final int ENTRY = 3;

    private final WalkMap map;
    private final long diagonal;
    private final long[] cache = new long[ENTRY * ((1 << CACHE_BITS) + MOST_PROBES)];
    private final int[] tileCosts = new int[Directions.COUNT];

    /** Twice the cost of the way round to each neighbour, plus 1 if it ends with a sweeping step. */
    private final long[] waysRound = new long[Directions.COUNT];

    private int passable;

    EdgeRules(WalkMap map) {
        this.map = map;
        diagonal = Estimate.diagonalOf(map.rule());
    }

    /** The {@link Directions} to go on in, given a set of the {@linkplain Directions#toOuter outer numbers} of arrivals. */
    int onward(int cell, int arrivals) {
        long byArrival = byArrival(cell);
        int onward = 0;
        for (int rest = arrivals; rest != 0; rest &= rest - 1) {
            onward |= (int) (byArrival >>> (Integer.numberOfTrailingZeros(rest) * Byte.SIZE));
        }
        return Directions.fromOuterSet(onward);
    }

    private long byArrival(int cell) {
        long around = map.costs().around(cell);
        int cost = map.costs().ofCell(cell);
        int entry = (int) (((around + cost) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - CACHE_BITS)) * ENTRY;
        for (int probes = 1; cache[entry] != around || cache[entry + 1] != cost; probes++) {
            if (cache[entry + 1] == MoveRule.BLOCKED || probes == MOST_PROBES) {
                cache[entry] = around;
                cache[entry + 1] = cost;
                cache[entry + 2] = workOut(around, cost);
            } else {
                entry += ENTRY;
            }
        }
        return cache[entry + 2];
    }

    private long workOut(long around, int cost) {
        tileCosts[Directions.NONE] = cost;
        passable = 1 << Directions.NONE;
        for (int outer = 0; outer < Byte.SIZE; outer++) {
            int direction = Directions.fromOuter(outer);
            tileCosts[direction] = (int) (around >>> (outer * Byte.SIZE)) & 0xFF;
            passable |= tileCosts[direction] == MoveRule.BLOCKED ? 0 : 1 << direction;
        }
        long all = 0;
        for (int steps = map.stepsAmong(passable); steps != 0; steps &= steps - 1) {
            int from = Directions.first(steps);
            int arrival = Directions.COUNT - 1 - from;
            all |= (long) onwardFrom(from) << (Directions.toOuter(arrival) * Byte.SIZE);
        }
        return all;
    }

    private int onwardFrom(int from) {
        findWaysRound(from);
        long toMiddle = stepCost(from, Directions.NONE);
        int onward = 0;
        for (int steps = map.stepsAmong(passable); steps != 0; steps &= steps - 1) {
            int to = Directions.first(steps);
            if (ranked(toMiddle, Directions.NONE, to) <= waysRound[to]) {
                onward |= 1 << Directions.toOuter(to);
            }
        }
        return onward;
    }

    /** A way may pass the middle too, since two straight steps from there can beat a diagonal one. */
    private void findWaysRound(int from) {
        Arrays.fill(waysRound, Long.MAX_VALUE);
        waysRound[from] = 0;
        for (int changed = 1 << from; changed != 0; ) {
            int tile = Directions.first(changed);
            changed &= changed - 1;
            for (int steps = stepsFrom(tile); steps != 0; steps &= steps - 1) {
                int next = tile + Directions.first(steps) - Directions.NONE;
                long way = ranked(waysRound[tile] >> 1, tile, next);
                if (way < waysRound[next]) {
                    waysRound[next] = way;
                    changed |= 1 << next;
                }
            }
        }
    }

    /** The steps from a tile of the square that stay in it. */
    private int stepsFrom(int tile) {
        int dx = Directions.dx(tile);
        int shift = tile - Directions.NONE;
        int seen = shift >= 0 ? passable >> shift : passable << -shift;
        int wrapped = dx == 0 ? 0 : dx > 0 ? 0b100_100_100 : 0b001_001_001;
        return map.stepsAmong(seen & ~wrapped & Directions.SETS - 1);
    }

    private long ranked(long costSoFar, int from, int to) {
        return 2 * (costSoFar + stepCost(from, to)) + (map.jumpRules().sweeps >> (to - from + Directions.NONE) & 1);
    }

    private long stepCost(int from, int to) {
        return (Directions.oneIfDiagonal(to - from + Directions.NONE) == 0 ? Estimate.STRAIGHT : diagonal)
                * tileCosts[to];
    }
}
