package quiver.paths;

import java.util.Arrays;
import quiver.internal.tiles.BitLines;

/**
 * The costs from one tile to the others of its cell. It sweeps the cell down and up until nothing changes, which has no
 * branch to mispredict, and so beats a queue on so few tiles.
 */
final class CellFlood {
    static final int UNREACHED = 1 << 29;

    /** A cell's tiles, and a ring around them that stays unreached. */
    private static final int STRIDE = CellGraph.SIDE + 3;

    private static final int TILES = (CellGraph.SIDE + 1) * (CellGraph.SIDE + 1);

    private final WalkMap map;
    private final Metric metric;
    private final int[] distances = new int[STRIDE * STRIDE];

    // For each passable tile in reading order: its place, its cost, and the places diagonally above and below it from which
    // it can be entered, two to an int. Where it cannot, that is place 0.
    private final int[] places = new int[TILES];
    private final int[] costs = new int[TILES];
    private final int[] above = new int[TILES];
    private final int[] below = new int[TILES];

    private int count;
    private int left;
    private int top;

    /** The cost of every tile, or 0 if they differ or some are blocked. */
    private int evenCost;

    private int sourceX;
    private int sourceY;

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

    /** Floods the loaded cell from one of its passable tiles. */
    void spreadFrom(int x, int y) {
        sourceX = x;
        sourceY = y;
        if (evenCost != 0) {
            return;
        }
        Arrays.fill(distances, UNREACHED);
        distances[place(x, y)] = 0;
        int source = Arrays.binarySearch(places, 0, count, place(x, y));
        // The first sweep leaves the source for the larger part of the cell.
        boolean down = source < count / 2;
        if (down) {
            sweepDown(source);
        } else {
            sweepUp(source);
        }
        do {
            down = !down;
        } while (down ? sweepDown(0) : sweepUp(count - 1));
    }

    /** The cost to a passable tile of the cell, or {@link #UNREACHED}. */
    int costTo(int x, int y) {
        return evenCost != 0 ? evenCost * metric.distance(x - sourceX, y - sourceY) : distances[place(x, y)];
    }

    /** The cost of the same walk backwards. It is an estimate where diagonal steps join tiles of different costs. */
    int costFrom(int x, int y) {
        int there = costTo(x, y);
        TileCosts tileCosts = map.costs();
        return there == UNREACHED ? there : there + Metric.STRAIGHT * (tileCosts.at(sourceX, sourceY) - tileCosts.at(x, y));
    }

    private boolean sweepDown(int first) {
        int changes = 0;
        for (int i = first; i < count; i++) {
            changes |= relax(places[i], costs[i], -1, above[i]);
        }
        return changes != 0;
    }

    private boolean sweepUp(int first) {
        int changes = 0;
        for (int i = first; i >= 0; i--) {
            changes |= relax(places[i], costs[i], 1, below[i]);
        }
        return changes != 0;
    }

    /** Offers a tile the steps from the four neighbours that the sweep has passed, and returns 0 if none helps. */
    private int relax(int place, int cost, int back, int diagonals) {
        int[] to = distances;
        int known = to[place];
        int slanting = Math.min(to[diagonals >>> Short.SIZE], to[(char) diagonals]) + cost * metric.diagonal;
        int straight = cost * Metric.STRAIGHT;
        int fromOtherRow = Math.min(Math.min(known, slanting), to[place + back * STRIDE] + straight);
        int best = Math.min(fromOtherRow, to[place + back] + straight);
        to[place] = best;
        return known - best;
    }

    private int place(int x, int y) {
        return (y - top + 1) * STRIDE + x - left + 1;
    }

    private static int beside(int place, int steps, int dx, int dy) {
        return (place + dy * STRIDE + dx) & -(steps >> Directions.of(dx, dy) & 1);
    }
}
