package quiver.paths;

import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.BitLines;

/**
 * Finds a route with no detour, if there is one: eight-way steps of only two kinds, straight along the longer axis and
 * diagonal, both towards the goal. No route can be shorter, and most near goals have one.
 *
 * <p>Such routes lie in a slanted band. Each diagonal step leads to its next line, and a line of the band is one long,
 * whose bit 1 is the tile that only diagonal steps lead to. So a diagonal step keeps its bit, and an addition's carry
 * takes all the straight steps of a line at once.
 *
 * <pre>
 * S 2 3 4 . .
 * . 1 2 3 4 .
 * . . 1 2 3 G
 * </pre>
 */
final class Beeline {
    /** The band leaves a bit on either side for the corners of its steps. */
    static final int MOST_STRAIGHT_STEPS = BitLines.RUN_LENGTH - 3;

    private final WalkMap map;
    private final BitLayer ground;
    private final long passesOneCorner;
    private final long passesNoCorner;

    /** The tiles of each line of the band that can be reached. */
    private final long[] reached;

    // The band runs along rows or along columns. These are the signs of a step along them and across them.
    private boolean alongRows;
    private BitLines lines;
    private int along;
    private int across;

    Beeline(WalkMap map) {
        this.map = map;
        ground = map.passable();
        passesOneCorner = map.moves().allowsDiagonal(1) ? -1 : 0;
        passesNoCorner = map.moves().allowsDiagonal(0) ? -1 : 0;
        reached = new long[Math.min(map.terrain().width(), map.terrain().height())];
        lines = ground.rows();
    }

    /** Fills an empty route between two walkable tiles, or returns false and leaves it empty. */
    boolean find(int fromX, int fromY, int toX, int toY, Route route) {
        alongRows = Math.abs(toX - fromX) >= Math.abs(toY - fromY);
        lines = alongRows ? ground.rows() : ground.columns();
        return alongRows ? findInLines(fromY, fromX, toY, toX, route) : findInLines(fromX, fromY, toX, toY, route);
    }

    /** Of a band that is too wide for a long, only one edge is tried, and then the other. */
    private boolean findInLines(int fromLine, int fromPosition, int toLine, int toPosition, Route route) {
        along = toPosition < fromPosition ? -1 : 1;
        across = toLine < fromLine ? -1 : 1;
        int diagonals = Math.abs(toLine - fromLine);
        int straights = Math.abs(toPosition - fromPosition) - diagonals;
        int excess = Math.max(straights - MOST_STRAIGHT_STEPS, 0);
        straights -= excess;
        int bandEnd = toPosition - along * excess;
        if (isClear(toLine, bandEnd, excess) && flood(fromLine, fromPosition, diagonals, straights)) {
            prepend(toLine, toPosition, 0, excess, route);
            trace(toLine, bandEnd, diagonals, straights, route);
            return true;
        }
        int bandStart = fromPosition + along * excess;
        if (excess > 0 && isClear(fromLine, fromPosition, excess) && flood(fromLine, bandStart, diagonals, straights)) {
            trace(toLine, toPosition, diagonals, straights, route);
            prepend(fromLine, bandStart, 0, excess, route);
            return true;
        }
        return false;
    }

    /** Whether this many straight steps can be taken from a tile. */
    private boolean isClear(int line, int position, int steps) {
        for (int taken = 0; taken < steps; taken += MOST_STRAIGHT_STEPS) {
            long wanted = band(Math.min(steps - taken, MOST_STRAIGHT_STEPS));
            if ((read(line, position + along * taken) & wanted) != wanted) {
                return false;
            }
        }
        return true;
    }

    private boolean flood(int line, int position, int diagonals, int straights) {
        long band = band(straights);
        long open = read(line, position);
        long tiles = runOn(1L << 1, open & band);
        reached[0] = tiles;
        for (int i = 1; i <= diagonals && tiles != 0; i++) {
            long oneCorner = open >>> 1;
            open = read(line + across * i, position + along * i);
            long otherCorner = open << 1;
            long passable = (oneCorner & otherCorner) | ((oneCorner | otherCorner) & passesOneCorner) | passesNoCorner;
            tiles = runOn(tiles & passable & open, open & band);
            reached[i] = tiles;
        }
        return (tiles >>> (straights + 1)) != 0;
    }

    /** Goes back from the band's end, straight wherever it can, so that the route takes its diagonal steps first. */
    private void trace(int line, int position, int diagonals, int straights, Route route) {
        while (diagonals > 0 || straights > 0) {
            int run = Long.numberOfLeadingZeros(~(reached[diagonals] << (Long.SIZE - 1 - straights)));
            prepend(line, position, 0, run, route);
            position -= along * run;
            straights -= run;
            int slant = 0;
            while (slant < diagonals && (reached[diagonals - slant] >>> straights & 1) == 0) {
                slant++;
            }
            prepend(line, position, across, slant, route);
            line -= across * slant;
            position -= along * slant;
            diagonals -= slant;
        }
    }

    private void prepend(int line, int position, int sideways, int steps, Route route) {
        if (alongRows) {
            route.prepend(position, line, along, sideways, steps, map.costs().least());
        } else {
            route.prepend(line, position, sideways, along, steps, map.costs().least());
        }
    }

    /** The walkable tiles of a line in the order of travel, with this position at bit 1. */
    private long read(int line, int position) {
        return along > 0
                ? lines.run(line, position - 1)
                : Long.reverse(lines.run(line, position + 2 - BitLines.RUN_LENGTH))
                        >>> (Long.SIZE - BitLines.RUN_LENGTH);
    }

    /** Bit 1, and one more for each straight step. */
    private static long band(int straights) {
        return (4L << straights) - 2;
    }

    /** Some open tiles, and all that follow them with no gap. */
    private static long runOn(long tiles, long open) {
        return (((tiles + open) ^ open) & open) | tiles;
    }
}
