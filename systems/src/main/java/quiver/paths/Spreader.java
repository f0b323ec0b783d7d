package quiver.paths;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import quiver.tiles.Tile;

/**
 * Lowers the values of a field outwards from seeds, by Dijkstra's method on a bucket queue, for any moves and costs. A
 * bucket is as wide as the cheapest step, so the tiles in one cannot lower each other.
 */
final class Spreader {
    /** Buckets enough for the dearest diagonal step. */
    private static final int QUEUE_SPAN = 512;

    private final WalkMap map;
    private final FieldWindow window;
    private final BucketQueue open = new BucketQueue(QUEUE_SPAN);

    /** Each is a value above a tile, so that they sort by value. */
    private final LongArrayList seeds = new LongArrayList();

    Spreader(WalkMap map, FieldWindow window) {
        this.map = map;
        this.window = window;
    }

    void seed(int x, int y, int value) {
        seeds.add((long) value << 32 | Tile.of(x, y));
    }

    /** Spreads from the seeds to values up to the limit, and forgets them. */
    void spread(int limit) {
        trySpread(limit, Long.MAX_VALUE);
    }

    /** Spreads likewise, but returns false and leaves the field half done if that takes more steps than allowed. */
    boolean trySpread(int limit, long allowance) {
        LongArrays.quickSort(seeds.elements(), 0, seeds.size());
        int next = 0;
        for (; allowance >= 0 && (next < seeds.size() || !open.isEmpty()); allowance--) {
            if (open.isEmpty()) {
                open.restart(seedValue(next) / FieldWindow.STRAIGHT);
            }
            // Seeds can lie further apart than the queue spans, so each waits until it fits.
            for (; next < seeds.size() && fitsQueue(seedValue(next)); next++) {
                int tile = (int) seeds.getLong(next);
                offer(Tile.x(tile), Tile.y(tile), seedValue(next), limit);
            }
            if (!open.isEmpty()) {
                int tile = open.take();
                expand(Tile.x(tile), Tile.y(tile), limit);
            }
        }
        seeds.clear();
        open.restart(0);
        return allowance >= 0;
    }

    private void expand(int x, int y, int limit) {
        int value = window.get(x, y);
        if (value / FieldWindow.STRAIGHT != open.priority()) {
            return;
        }
        // Walkers come the other way, so this is the tile they pay for.
        int tileCost = map.cost(x, y);
        for (int steps = map.steps(x, y); steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            int total = value + FieldWindow.stepCost(direction, tileCost);
            offer(x + Directions.dx(direction), y + Directions.dy(direction), total, limit);
        }
    }

    private void offer(int x, int y, int value, int limit) {
        if (value < window.get(x, y) && value <= limit) {
            window.set(x, y, value);
            open.add(value / FieldWindow.STRAIGHT, Tile.of(x, y));
        }
    }

    private boolean fitsQueue(int value) {
        return value / FieldWindow.STRAIGHT < open.priority() + QUEUE_SPAN;
    }

    private int seedValue(int index) {
        return (int) (seeds.getLong(index) >> 32);
    }
}
