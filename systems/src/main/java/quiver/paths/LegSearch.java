package quiver.paths;

import java.util.Arrays;
import quiver.tiles.Tile;

/**
 * A* step by step within a small window of the map, without portals. Its costs lie in a flat array that fits the
 * processor's cache, and the window bounds its work.
 */
final class LegSearch {
    private static final int UNREACHED = Integer.MAX_VALUE;

    /** Buckets enough for the costliest step, taken away from the goal. */
    private static final int QUEUE_SPAN = 1 << 14;

    private final WalkMap map;
    private final Metric metric;
    private final TileCosts tiles;
    private final BucketQueue open = new BucketQueue(QUEUE_SPAN);
    private final int cornersNeeded;

    /** By place: the window in rows, inside a ring of zeros that no offer beats. An expanded tile holds the complement. */
    private final int[] costs;

    /** The direction of the step into each place. */
    private final byte[] arrivals;

    // The top left of the ring.
    private int left;
    private int top;
    private int stride;
    private int rows;

    private int start;
    private int goal;
    private int least;
    private long work;

    /** No window may be wider or higher than {@code mostSide}. */
    LegSearch(WalkMap map, Metric metric, int mostSide) {
        this.map = map;
        this.metric = metric;
        tiles = map.costs();
        int corners = 0;
        while (corners <= 2 && !map.moves().allowsDiagonal(corners)) {
            corners++;
        }
        cornersNeeded = corners;
        int width = Math.min(mostSide, map.terrain().width());
        int height = Math.min(mostSide, map.terrain().height());
        costs = new int[(width + 2) * (height + 2)];
        arrivals = new byte[costs.length];
        open.reserve(costs.length);
    }

    /** Sets the window to a box and a margin around it. */
    void confine(TileBox box, int margin) {
        left = Math.max(box.minX - margin, 0) - 1;
        top = Math.max(box.minY - margin, 0) - 1;
        stride = Math.min(box.maxX + margin + 1, map.terrain().width()) + 1 - left;
        rows = Math.min(box.maxY + margin + 1, map.terrain().height()) + 1 - top;
    }

    /** Looks for the cheapest walk within the window, and returns whether there is one. */
    boolean find(int fromX, int fromY, int toX, int toY) {
        work = 0;
        if (!canStandInWindow(fromX, fromY) || !canStandInWindow(toX, toY)) {
            return false;
        }
        start = Tile.of(fromX, fromY);
        goal = Tile.of(toX, toY);
        least = tiles.least();
        clear();
        costs[place(fromX, fromY)] = 0;
        open.restart(estimate(fromX, fromY));
        open.add(estimate(fromX, fromY), start);
        while (!open.isEmpty()) {
            int tile = open.take();
            int place = place(Tile.x(tile), Tile.y(tile));
            int cost = costs[place];
            if (tile == goal) {
                return true;
            }
            if (cost >= 0) {
                work++;
                costs[place] = ~cost;
                expand(Tile.x(tile), Tile.y(tile), place, cost);
            }
        }
        return false;
    }

    /** The tiles that the last search expanded. */
    long work() {
        return work;
    }

    /** The tile before this one on the walk that was found. */
    private int before(int tile) {
        int direction = arrivals[place(Tile.x(tile), Tile.y(tile))];
        return Tile.of(Tile.x(tile) - Directions.dx(direction), Tile.y(tile) - Directions.dy(direction));
    }

    /** The tile this many steps before one on the walk that was found, or the start. */
    int before(int tile, int steps) {
        int earlier = tile;
        for (int i = 0; i < steps && earlier != start; i++) {
            earlier = before(earlier);
        }
        return earlier;
    }

    /** Puts the walk that was found, as far as one of its tiles, before the route's steps. */
    void prependTo(int last, Route route) {
        boolean equalDiagonals = map.rule().hasEqualDiagonals();
        for (int tile = last; tile != start; tile = before(tile)) {
            int x = Tile.x(tile);
            int y = Tile.y(tile);
            int slant = equalDiagonals ? 0 : Directions.oneIfDiagonal(arrivals[place(x, y)]);
            route.prepend(x, y, slant, slant, 1, tiles.at(x, y));
        }
    }

    private void clear() {
        int lastRow = (rows - 1) * stride;
        Arrays.fill(costs, stride, lastRow, UNREACHED);
        Arrays.fill(costs, 0, stride, 0);
        Arrays.fill(costs, lastRow, lastRow + stride, 0);
        for (int place = stride; place <= lastRow; place += stride) {
            costs[place - 1] = 0;
            costs[place] = 0;
        }
    }

    private void expand(int x, int y, int place, int cost) {
        int cell = tiles.cell(x, y);
        int north = offer(x, y, place, cell, cost, 0, -1, Metric.STRAIGHT);
        int west = offer(x, y, place, cell, cost, -1, 0, Metric.STRAIGHT);
        int east = offer(x, y, place, cell, cost, 1, 0, Metric.STRAIGHT);
        int south = offer(x, y, place, cell, cost, 0, 1, Metric.STRAIGHT);
        if (north + west >= cornersNeeded) {
            offer(x, y, place, cell, cost, -1, -1, metric.diagonal);
        }
        if (north + east >= cornersNeeded) {
            offer(x, y, place, cell, cost, 1, -1, metric.diagonal);
        }
        if (south + west >= cornersNeeded) {
            offer(x, y, place, cell, cost, -1, 1, metric.diagonal);
        }
        if (south + east >= cornersNeeded) {
            offer(x, y, place, cell, cost, 1, 1, metric.diagonal);
        }
    }

    /** Offers one step, and returns 1 if the tile that it leads to is passable. */
    private int offer(int x, int y, int place, int cell, int cost, int dx, int dy, int length) {
        int tileCost = tiles.ofCell(cell + dy * tiles.stride + dx);
        int next = place + dy * stride + dx;
        int total = cost + length * tileCost;
        int passable = -tileCost >>> 31;
        if (total < (costs[next] & -passable)) {
            costs[next] = total;
            arrivals[next] = (byte) Directions.of(dx, dy);
            open.add(total + estimate(x + dx, y + dy), (y + dy) << Short.SIZE | (x + dx));
        }
        return passable;
    }

    private int estimate(int x, int y) {
        return least * metric.distance(Tile.x(goal) - x, Tile.y(goal) - y);
    }

    private boolean canStandInWindow(int x, int y) {
        return Tile.isOnMap(x - left - 1, y - top - 1, stride - 2, rows - 2) && map.canStand(x, y);
    }

    private int place(int x, int y) {
        return (y - top) * stride + x - left;
    }
}
