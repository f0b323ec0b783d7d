package quiver.walkers;

import static quiver.walkers.WalkerTable.NONE;

import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Arrays;
import quiver.paths.WalkMap;
import quiver.tiles.Tile;

/**
 * Improves a walker's stored steps by A*, with costs for traffic and for whatever stands in the way. It keeps within
 * a window around the walker and expands at most {@link #MAX_TILES} tiles, so its memory is fixed.
 */
final class TrafficSearch {
    private static final int MAX_TILES = 20_000;

    private static final int MAX_NEARBY_TILES = 2000;
    private static final int HURRIED_STEPS = 32;
    private static final int WORK_FOR_WHOLE_ROUTE = 50_000;
    private static final int WINDOW = 512;

    private static final int OBSTACLE_COST = Floor.MAX_DETOUR * Steps.UNIT;
    private static final int LARGE_WALKER_COST = 8 * Steps.UNIT;

    /** A route is left alone if traffic adds less than one part in so many. */
    private static final int TOLERANCE = 12;

    /** The estimate counts this share of the traffic that the present route meets, which narrows the search. */
    private static final int GREED_PERCENT = 15;

    /** A tile costs this much more for each step that its walker has waited, up to a limit. */
    private static final int COST_PER_WAIT = 150;

    private static final int MAX_WAITS = 12;

    /** For weighing a stored step. Expanding a tile counts one unit for each step from it. */
    private static final int WORK_PER_STEP = 4;

    private static final int MIN_GAIN = 4 * Steps.UNIT;

    private static final int STEP_BITS = 4;
    private static final int LENGTH_BITS = 10;
    private static final int CLOSED = 1 << (STEP_BITS + LENGTH_BITS);
    private static final int COST_SHIFT = 15;
    private static final int SEARCH_SHIFT = 46;

    private final Floor floor;
    private final Routes routes;
    private final Traffic traffic;
    private final int width;

    /** | search : 18 | cost : 31 | closed : 1 | steps from the start : 10 | last step : 4 | */
    private final long[] nodes;

    private final LongHeapPriorityQueue open;
    private long search;
    private int work;

    // The search in progress. One for a refuge has no goal, but a walker to make way for.
    private int walker;
    private int goal;
    private int passer;
    private int estimatePercent;
    private int diagonalCost;

    TrafficSearch(Floor floor, Routes routes, Traffic traffic) {
        this.floor = floor;
        this.routes = routes;
        this.traffic = traffic;
        width = Math.min(floor.tiles.width(), WINDOW);
        nodes = new long[width * Math.min(floor.tiles.height(), WINDOW)];
        open = new LongHeapPriorityQueue(Math.min(MAX_TILES, nodes.length) * (Steps.COUNT - 1) + 1);
    }

    /** The units of work that the last call took. */
    int work() {
        return work;
    }

    /**
     * Replaces stored steps if it finds a cheaper way to their end, and returns whether that gained a few steps. With too
     * little work allowed for the whole route, it looks only at the first steps.
     */
    boolean improve(int walker, long allowedWork) {
        this.walker = walker;
        WalkMap map = floor.map(walker);
        boolean isHurried = allowedWork < WORK_FOR_WHOLE_ROUTE;
        int horizon = Math.min(routes.length(walker), isHurried ? HURRIED_STEPS : Routes.CAPACITY);
        goal = routes.withdrawTraffic(walker, horizon);
        int ground = 0;
        int delay = 0;
        int obstacles = 0;
        for (int i = 0, tile = routes.start(walker); i < horizon; i++) {
            int step = routes.step(walker, i);
            tile = Steps.after(tile, step);
            ground += Steps.cost(map, step, tile);
            delay += traffic.delay(step, tile);
            obstacles += obstacleCost(map, tile);
        }
        work = WORK_PER_STEP * horizon;
        int gain = 0;
        if (obstacles >= LARGE_WALKER_COST || delay + obstacles > ground / TOLERANCE) {
            estimatePercent = 100 + (int) Math.min((long) GREED_PERCENT * delay / Math.max(ground, 1), 100);
            if (run(map, routes.start(walker), isHurried ? MAX_NEARBY_TILES : MAX_TILES)) {
                gain = ground + delay + obstacles - cost(node(goal));
            }
        }
        routes.addTraffic(walker, horizon);
        if (gain > 0) {
            replace(horizon);
        }
        return gain > MIN_GAIN;
    }

    /** Gives a walker a route to the nearest place that is off another's route, and returns whether there is one. */
    boolean findRefuge(int walker, int passer) {
        this.walker = walker;
        this.passer = passer;
        goal = Tile.NONE;
        work = 0;
        boolean found = run(floor.map(walker), floor.tiles.tile(walker), MAX_NEARBY_TILES);
        if (found) {
            routes.begin(walker, goal, Routes.END);
            replace(0);
        }
        return found;
    }

    private boolean run(WalkMap map, int start, int maxTiles) {
        if (++search == 1 << (Long.SIZE - SEARCH_SHIFT)) {
            Arrays.fill(nodes, 0);
            search = 1;
        }
        open.clear();
        diagonalCost = Steps.diagonalCost(map);
        reach(start, 0, 0, Steps.STAY);
        for (int expanded = 0; expanded < maxTiles && !open.isEmpty(); ) {
            int tile = (int) open.dequeueLong();
            long node = node(tile);
            if (isClosed(node)) {
                continue;
            }
            if (goal == Tile.NONE ? isRefuge(tile, node) : tile == goal) {
                goal = tile;
                return true;
            }
            nodes[cell(tile)] = node | CLOSED;
            expanded++;
            if (length(node) + 1 < 1 << LENGTH_BITS && Steps.apart(start, tile) + 1 < WINDOW / 2) {
                expand(map, tile, node);
            }
        }
        return false;
    }

    private void expand(WalkMap map, int tile, long node) {
        for (int rest = Steps.allowed(map, tile); rest != 0; rest &= rest - 1) {
            work++;
            int step = Integer.numberOfTrailingZeros(rest);
            int to = Steps.after(tile, step);
            long known = node(to);
            boolean isNew = known >>> SEARCH_SHIFT != search;
            if (isNew || !isClosed(known)) {
                int cost = cost(node) + Steps.cost(map, step, to) + traffic.delay(step, to);
                if (isNew || cost < cost(known)) {
                    cost += obstacleCost(map, to);
                    if (isNew || cost < cost(known)) {
                        reach(to, cost, length(node) + 1, step);
                    }
                }
            }
        }
    }

    private void reach(int tile, int cost, int length, int step) {
        nodes[cell(tile)] = search << SEARCH_SHIFT | (long) cost << COST_SHIFT | length << STEP_BITS | step;
        long estimate =
                goal == Tile.NONE ? 0 : (long) Steps.leastCost(diagonalCost, tile, goal) * estimatePercent / 100;
        open.enqueue((cost + estimate) << Integer.SIZE | tile);
    }

    private int obstacleCost(WalkMap map, int tile) {
        int size = map.rule().size();
        int other = size == 1 ? floor.occupant(tile) : floor.occupantExcept(walker, tile, size);
        if (other == NONE || other == walker || tile == goal) {
            return 0;
        }
        if (floor.isObstacle(other)) {
            return OBSTACLE_COST;
        }
        return floor.tiles.size(other) > 1
                ? LARGE_WALKER_COST
                : Math.min(floor.waited(other), MAX_WAITS) * COST_PER_WAIT;
    }

    /** It must lie past a fork, or the other would only be pushed ahead of the walker. */
    private boolean isRefuge(int tile, long node) {
        int before = Steps.after(tile, Steps.opposite(lastStep(node)));
        if (Integer.bitCount(Steps.allowed(floor.map(passer), before)) < 3) {
            return false;
        }
        int size = floor.tiles.size(walker);
        int passerSize = floor.tiles.size(passer);
        int exit = routes.after(passer);
        if (exit != Routes.END && exit != Routes.MORE && Steps.overlap(tile, size, exit, passerSize)) {
            return false;
        }
        int passed = routes.start(passer);
        work += routes.length(passer) / 16;
        for (int i = 0; !Steps.overlap(tile, size, passed, passerSize); i++) {
            if (i == routes.length(passer)) {
                // A large walker seldom finds a whole square free, and can push small ones out of it.
                return tile != floor.tiles.tile(walker)
                        && (size == 1 ? floor.occupant(tile) == NONE : !floor.hasObstacle(tile, size));
            }
            passed = Steps.after(passed, routes.step(passer, i));
        }
        return false;
    }

    /** Puts the way that was found in place of so many first steps. If the whole is too long, its end is dropped. */
    private void replace(int steps) {
        for (int i = 0; i < steps; i++) {
            routes.removeFirst(walker);
        }
        int end = goal;
        if (routes.length(walker) + length(node(end)) > Routes.CAPACITY) {
            while (length(node(end)) > Routes.PLANNED) {
                end = Steps.after(end, Steps.opposite(lastStep(node(end))));
            }
            routes.begin(walker, end, Routes.MORE);
        }
        for (int i = length(node(end)); i > 0; i--) {
            routes.prepend(walker, lastStep(node(routes.start(walker))));
        }
    }

    private long node(int tile) {
        return nodes[cell(tile)];
    }

    private int cell(int tile) {
        return Tile.y(tile) % WINDOW * width + Tile.x(tile) % WINDOW;
    }

    private static int cost(long node) {
        return (int) (node >>> COST_SHIFT) & Integer.MAX_VALUE;
    }

    private static int lastStep(long node) {
        return (int) node & ((1 << STEP_BITS) - 1);
    }

    private static int length(long node) {
        return (int) node >>> STEP_BITS & ((1 << LENGTH_BITS) - 1);
    }

    private static boolean isClosed(long node) {
        return (node & CLOSED) != 0;
    }
}
