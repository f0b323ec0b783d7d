package quiver.paths;

import org.jspecify.annotations.Nullable;
import quiver.tiles.TerrainType;

/** What the {@link Landmarks} prove about the cost from any tile to one search's {@link Target}. */
final class LandmarkBound {
    private static final int COUNT = Landmarks.COUNT;

    /** A larger target would take longer to read than the landmarks save. */
    private static final int LARGEST_TARGET_SIDE = 64;

    private final Landmarks landmarks;
    private final TileCosts costs;

    /** For each landmark, the least and then the greatest closeness of the target's tiles. */
    private final int[] limits = new int[2 * COUNT];

    private @Nullable LandmarkFlood borrowed;
    private char[] closeness = {};
    private long worthOfUnit;
    private int half;
    private int leastCostInTarget;

    LandmarkBound(WalkMap map) {
        landmarks = map.landmarks;
        costs = map.costs();
    }

    /** Returns whether any landmark can be used. If so, they hold still until {@link #release}. */
    boolean aim(Target target) {
        TileBox box = target.box;
        if (!target.isPlace() || Math.max(box.maxX - box.minX, box.maxY - box.minY) > LARGEST_TARGET_SIDE) {
            return false;
        }
        LandmarkFlood flood = landmarks.tryBorrow();
        if (flood == null) {
            return false;
        }
        borrowed = flood;
        closeness = flood.closeness;
        worthOfUnit = flood.worthOfUnit();
        half = flood.half();
        leastCostInTarget = TerrainType.MAX_COST;
        int ready = landmarks.ready();
        for (int i = 0; i < COUNT; i++) {
            boolean isReady = (ready & 1 << i) != 0;
            limits[2 * i] = isReady ? Character.MAX_VALUE : 0;
            limits[2 * i + 1] = isReady ? 0 : Character.MAX_VALUE;
        }
        for (int y = box.minY; y <= box.maxY; y++) {
            for (int x = box.minX; x <= box.maxX; x++) {
                if (costs.at(x, y) != MoveRule.BLOCKED && target.contains(x, y)) {
                    include(costs.cell(x, y));
                }
            }
        }
        return ready != 0;
    }

    void release() {
        if (borrowed != null) {
            borrowed = null;
            landmarks.giveBack();
        }
    }

    long from(int x, int y) {
        int cell = costs.cell(x, y);
        int gap = 0;
        for (int i = 0; i < COUNT; i++) {
            int here = closeness[cell * COUNT + i];
            gap = Math.max(gap, Math.max(limits[2 * i] - here, here - limits[2 * i + 1]));
        }
        return (worthOfUnit * (gap + half * (leastCostInTarget - costs.ofCell(cell)))) >> 16;
    }

    private void include(int cell) {
        leastCostInTarget = Math.min(leastCostInTarget, costs.ofCell(cell));
        for (int i = 0; i < COUNT; i++) {
            limits[2 * i] = Math.min(limits[2 * i], closeness[cell * COUNT + i]);
            limits[2 * i + 1] = Math.max(limits[2 * i + 1], closeness[cell * COUNT + i]);
        }
    }
}
