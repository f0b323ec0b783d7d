package quiver.worldgen;

import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Arrays;
import quiver.tiles.Tile;

/**
 * Where the rain on each region goes. Water rises from the lakes, always into the lowest region on its shore, and
 * each region drains to the one from which it was reached. So every region has a way to a lake, downhill wherever the
 * land allows, and out of a hollow by its lowest rim.
 */
final class Drainage {
    private final Voronoi regions;
    private final int margin;
    private final LongHeapPriorityQueue shore;

    /** Each region's height, which the caller fills. */
    final float[] heights;

    private final int[] downstream;
    private final int[] flows;
    private final int[] order;

    /** @param margin regions whose site is this near the edge are reached last, so that no river runs along it */
    Drainage(Voronoi regions, int mostRegions, int margin) {
        this.margin = margin;
        this.regions = regions;
        shore = new LongHeapPriorityQueue(mostRegions);
        heights = new float[mostRegions];
        downstream = new int[mostRegions];
        flows = new int[mostRegions];
        order = new int[mostRegions];
    }

    void drain(float waterLevel) {
        int count = regions.size();
        Arrays.fill(flows, 0, count, 0);
        int lowest = 0;
        for (int region = 0; region < count; region++) {
            lowest = heights[region] < heights[lowest] ? region : lowest;
        }
        for (int region = 0; region < count; region++) {
            if (heights[region] < waterLevel || region == lowest) {
                reach(region, Voronoi.NONE);
            }
        }
        for (int reached = 0; reached < count; reached++) {
            int region = (int) shore.dequeueLong();
            order[reached] = region;
            for (int i = 0; i < regions.neighbourCount(region); i++) {
                int neighbour = regions.neighbour(region, i);
                if (flows[neighbour] == 0) {
                    reach(neighbour, region);
                }
            }
        }
        for (int i = count - 1; i >= 0; i--) {
            if (downstream[order[i]] != Voronoi.NONE) {
                flows[downstream[order[i]]] += flows[order[i]];
            }
        }
    }

    /** The region that this one drains to, or {@link Voronoi#NONE} at a lake. */
    int downstream(int region) {
        return downstream[region];
    }

    /** How many regions drain through this one, itself included. */
    int flow(int region) {
        return flows[region];
    }

    private void reach(int region, int from) {
        downstream[region] = from;
        flows[region] = 1;
        shore.enqueue(lowestFirst(heights[region] + (from != Voronoi.NONE && isOnEdge(region) ? 2 : 0), region));
    }

    private boolean isOnEdge(int region) {
        int x = Tile.x(regions.site(region));
        int y = Tile.y(regions.site(region));
        return Math.min(Math.min(x, regions.width() - 1 - x), Math.min(y, regions.height() - 1 - y)) < margin;
    }

    // The bits of positive floats sort as the floats do, and no height is below -1.
    private static long lowestFirst(float height, int region) {
        return (long) Float.floatToRawIntBits(height + 2) << Integer.SIZE | region;
    }
}
