package quiver.paths;

import java.util.Arrays;
import quiver.internal.tiles.BitLines;
import quiver.tiles.Tile;

/**
 * The costs from a few sources to each tile of their cell. It sweeps the cell down and up until nothing changes, which has
 * no branch to mispredict, and so beats a queue on so few tiles. A tile's costs from all the sources share a long, with a
 * clear bit above each to catch borrows.
 *
 * <pre>
 * 0 | 20 bits: source 2 | 0 | 20 bits: source 1 | 0 | 20 bits: source 0
 * </pre>
 */
final class CellFlood {
    static final int MOST_SOURCES = 3;

    private static final int BITS = 20;
    private static final int LANE = BITS + 1;
    private static final long ONES = 1 | 1L << LANE | 1L << (2 * LANE);
    private static final long GUARDS = ONES << BITS;

    /** More than the longest winding walk on the costliest tiles, and leaves room to add a step. */
    static final int UNREACHED = (1 << BITS) - (1 << 13);

    /** A cell's tiles, and a ring around them that stays unreached. */
    private static final int STRIDE = CellGraph.SIDE + 3;

    private static final int TILES = (CellGraph.SIDE + 1) * (CellGraph.SIDE + 1);

    private final WalkMap map;
    private final Metric metric;
    private final long[] distances = new long[STRIDE * STRIDE];

    // For each passable tile in reading order: its place, its cost, and the places diagonally above and below it from
    // which it can be entered, two to an int. Where it cannot, that is place 0.
    private final int[] places = new int[TILES];
    private final int[] costs = new int[TILES];
    private final int[] above = new int[TILES];
    private final int[] below = new int[TILES];

    private int count;
    private int left;
    private int top;

    /** The cost of every tile, or 0 if they differ or some are blocked. */
    private int evenCost;

    private final int[] sources = new int[MOST_SOURCES];

    CellFlood(WalkMap map, Metric metric) {
        this.map = map;
        this.metric = metric;
    }

    void load(int cellX, int cellY) {
        left = cellX << CellGraph.SHIFT;
        top = cellY << CellGraph.SHIFT;
        int width = Math.min(CellGraph.SIDE + 1, map.terrain().width() - left);
        int height = Math.min(CellGraph.SIDE + 1, map.terrain().height() - top);
        TileCosts tileCosts = map.costs();
        BitLines rows = map.passable().rows();
        int firstCost = tileCosts.at(left, top);
        int differences = 0;
        int next = 0;
        for (int y = top; y < top + height; y++) {
            long before = rows.run(y - 1, left - 1);
            long row = rows.run(y, left - 1);
            long after = rows.run(y + 1, left - 1);
            for (long rest = row >>> 1 & ((1L << width) - 1); rest != 0; rest &= rest - 1) {
                int column = Long.numberOfTrailingZeros(rest);
                int steps = map.stepsAmong(Directions.ofRows(before >>> column, row >>> column, after >>> column));
                int place = place(left + column, y);
                places[next] = place;
                costs[next] = tileCosts.at(left + column, y);
                above[next] = beside(place, steps, -1, -1) << Short.SIZE | beside(place, steps, 1, -1);
                below[next] = beside(place, steps, -1, 1) << Short.SIZE | beside(place, steps, 1, 1);
                differences |= costs[next++] ^ firstCost;
            }
        }
        count = next;
        evenCost = differences == 0 && count == width * height ? firstCost : 0;
    }

    /** Floods the loaded cell from one of its passable tiles, as source 0. */
    void spreadFrom(int x, int y) {
        setSource(0, x, y);
        spread(1);
    }

    void setSource(int source, int x, int y) {
        sources[source] = Tile.of(x, y);
    }

    /** Floods the loaded cell from this many sources, which must be passable. */
    void spread(int sourceCount) {
        if (evenCost != 0) {
            return;
        }
        Arrays.fill(distances, UNREACHED * ONES);
        int first = count;
        int last = 0;
        for (int source = 0; source < sourceCount; source++) {
            int place = place(Tile.x(sources[source]), Tile.y(sources[source]));
            int index = Arrays.binarySearch(places, 0, count, place);
            distances[place] -= (long) UNREACHED << (source * LANE);
            first = Math.min(first, index);
            last = Math.max(last, index);
        }
        // The first sweep leaves the sources for the larger part of the cell.
        boolean down = first + last < count;
        if (down) {
            sweepDown(first);
        } else {
            sweepUp(last);
        }
        do {
            down = !down;
        } while (down ? sweepDown(0) : sweepUp(count - 1));
    }

    /** The cost from a source to a passable tile of the cell, or {@link #UNREACHED}. */
    int costTo(int source, int x, int y) {
        return evenCost != 0
                ? evenCost * metric.distance(x - Tile.x(sources[source]), y - Tile.y(sources[source]))
                : (int) (distances[place(x, y)] >> (source * LANE)) & ((1 << BITS) - 1);
    }

    /** The cost from a tile back to source 0. It is an estimate where diagonal steps join tiles of different costs. */
    int costFrom(int x, int y) {
        int there = costTo(0, x, y);
        int endsDiffer = map.costs().at(Tile.x(sources[0]), Tile.y(sources[0]))
                - map.costs().at(x, y);
        return there == UNREACHED ? there : there + Metric.STRAIGHT * endsDiffer;
    }

    private boolean sweepDown(int first) {
        long changes = 0;
        for (int i = first; i < count; i++) {
            changes |= relax(places[i], costs[i], -1, above[i]);
        }
        return changes != 0;
    }

    private boolean sweepUp(int first) {
        long changes = 0;
        for (int i = first; i >= 0; i--) {
            changes |= relax(places[i], costs[i], 1, below[i]);
        }
        return changes != 0;
    }

    /** Offers a tile the steps from the four neighbours that the sweep has passed, and returns 0 if none helps. */
    private long relax(int place, int cost, int back, int diagonals) {
        long[] to = distances;
        long known = to[place];
        long slanting = least(to[diagonals >>> Short.SIZE], to[(char) diagonals]) + ONES * cost * metric.diagonal;
        long straight = ONES * cost * Metric.STRAIGHT;
        long fromOtherRow = least(least(known, slanting), to[place + back * STRIDE] + straight);
        long best = least(fromOtherRow, to[place + back] + straight);
        to[place] = best;
        return known ^ best;
    }

    /** The lesser cost from each source. */
    private static long least(long a, long b) {
        long excess = (a | GUARDS) - b;
        long notLess = excess & GUARDS;
        return a - (excess & (notLess - (notLess >>> BITS)));
    }

    private int place(int x, int y) {
        return (y - top + 1) * STRIDE + x - left + 1;
    }

    private static int beside(int place, int steps, int dx, int dy) {
        return (place + dy * STRIDE + dx) & -(steps >> Directions.of(dx, dy) & 1);
    }
}
