package quiver.walkers;

import quiver.tiles.Tile;

/**
 * How many stored routes enter each tile, by direction. It follows from the routes, so it is not saved. Charging most for
 * oncoming traffic makes lanes form. On a map over 2,048 tiles a side, tiles that far apart share their counts.
 *
 * <pre>
 * | going down : 16 | going up : 16 | going right : 16 | going left : 16 |
 * </pre>
 */
final class Traffic {
    private static final int MAX_SIDE = 2048;
    private static final long LEFT = 1L;
    private static final long RIGHT = 1L << 16;
    private static final long UP = 1L << 32;
    private static final long DOWN = 1L << 48;
    private static final long[] COUNTS_BY_STEP = {
        UP + LEFT, UP, UP + RIGHT, LEFT, 0, RIGHT, DOWN + LEFT, DOWN, DOWN + RIGHT
    };

    // The delay for each route that is met so.
    private static final int ONCOMING_WITH_SWAPS = 12;
    private static final int ONCOMING = 16;
    private static final int CROSSING = 10;
    private static final int FOLLOWING = 1;

    /** Above this, the delay grows as its square root. So a busy passage still has lanes, and is not shunned at any price. */
    private static final int HEAVY_DELAY = 2 * Steps.UNIT;

    private final Settings settings;
    private final int width;
    private final long[] counts;

    Traffic(int mapWidth, int mapHeight, Settings settings) {
        this.settings = settings;
        width = Math.min(mapWidth, MAX_SIDE);
        counts = new long[width * Math.min(mapHeight, MAX_SIDE)];
    }

    void add(int step, int to) {
        counts[cell(to)] += COUNTS_BY_STEP[step];
    }

    void remove(int step, int to) {
        counts[cell(to)] -= COUNTS_BY_STEP[step];
    }

    /** The time that a step may be expected to lose to others, in the units of {@link Steps}. */
    int delay(int step, int to) {
        long all = counts[cell(to)];
        int delay = along(Steps.dx(step), (int) all) + along(Steps.dy(step), (int) (all >>> 32));
        return delay < HEAVY_DELAY ? delay : (int) Math.sqrt((double) delay * HEAVY_DELAY);
    }

    private int along(int heading, int bothWays) {
        int back = bothWays & 0xFFFF;
        int forth = bothWays >>> 16;
        if (heading == 0) {
            return CROSSING * (back + forth);
        }
        int oncoming = settings.swaps ? ONCOMING_WITH_SWAPS : ONCOMING;
        return heading > 0 ? oncoming * back + FOLLOWING * forth : oncoming * forth + FOLLOWING * back;
    }

    private int cell(int tile) {
        return Tile.y(tile) % MAX_SIDE * width + Tile.x(tile) % MAX_SIDE;
    }
}
