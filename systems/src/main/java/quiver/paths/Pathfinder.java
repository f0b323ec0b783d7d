package quiver.paths;

import quiver.internal.tiles.BitLayer;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * Finds cheapest routes. One pathfinder serves any number of walkers, on one thread; a {@link RouteBatch} uses several.
 *
 * <p>A goal that the terrain cuts off is refused without a search. Otherwise the shortest route is found first, by jump
 * points or by flooding 64 tiles at a time. Only if that route enters a costly or an occupied tile does A* go step by step.
 *
 * <p>It keeps at most 0.6 bytes a map tile, plus 8 bytes for each tile in the 8x8 blocks that its widest search
 * touched, which {@link #limitWork} bounds. It allocates only when a search is wider than any before.
 */
public final class Pathfinder {
    /** The work limit of a new pathfinder. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final WalkMap map;
    private final NodeTable nodes;
    private final BucketQueue open;
    private final Search shortest;
    private final StepSearch cheapest;
    private final Route scratch = new Route();

    private long workLimit = UNLIMITED;
    private boolean limitSetWhileDrawing;
    private long work;
    private boolean searching;

    /** The thread that last began a search. Checking it again at the end finds an overlap without the cost of a lock. */
    private volatile long user;

    /** A pathfinder with a {@link WalkMap} of its own. */
    public Pathfinder(Terrain terrain, Moves moves) {
        this(new WalkMap(terrain, moves));
    }

    public Pathfinder(WalkMap map) {
        this.map = map;
        nodes = new NodeTable(map.terrain());
        open = new BucketQueue(BestFirstSearch.QUEUE_SPAN);
        shortest = map.moves() == Moves.FOUR_WAY ? new BlockSearch(map) : new JumpSearch(map, nodes, open);
        cheapest = new StepSearch(map, nodes, open);
    }

    public WalkMap map() {
        return map;
    }

    /**
     * Makes each later search give up after about this many units of work. A unit is a tile expanded, a diagonal step
     * scanned or a block flooded; a search overshoots by fewer than 100. The simulation is refused a search while a rendering
     * system was the last to change the limit.
     */
    public void limitWork(long units) {
        if (units < 1) {
            throw new IllegalArgumentException(
                    "The work limit must be at least 1, not " + units + ". For none, pass Pathfinder.UNLIMITED.");
        }
        if (units != workLimit || limitSetWhileDrawing) {
            workLimit = units;
            limitSetWhileDrawing = map.users.isInRenderingSystem();
        }
    }

    /** Makes room for searches that touch up to this many 8x8 blocks, so that they allocate nothing. */
    public void reserve(int blocks) {
        int room =
                Math.min(blocks, map.passable().blocks().count());
        nodes.reserve(room);
        open.reserve(room * Long.SIZE);
        shortest.reserve(room);
        cheapest.reserve(room * Long.SIZE);
        scratch.reserve(room * Byte.SIZE);
    }

    /** The units of work that the last search took, for sharing out a budget over a frame. */
    public long work() {
        return work;
    }

    /** Fills the route. A start or a goal that is not walkable, or is off the map, is unreachable. */
    public Outcome find(int fromX, int fromY, int toX, int toY, Route route) {
        return find(fromX, fromY, toX, toY, Occupancy.NONE, route);
    }

    /** Fills the route, keeping off occupied tiles. The start and the goal may be occupied. */
    public Outcome find(int fromX, int fromY, int toX, int toY, Occupancy occupancy, Route route) {
        claim();
        try {
            return search(fromX, fromY, toX, toY, occupancy, route);
        } finally {
            release();
        }
    }

    /** The first {@link Tile} of the route that {@link #find} gives, or {@link Tile#NONE} if that is empty. */
    public int firstStep(int fromX, int fromY, int toX, int toY) {
        return firstStep(fromX, fromY, toX, toY, Occupancy.NONE);
    }

    /** The same, keeping off occupied tiles. */
    public int firstStep(int fromX, int fromY, int toX, int toY, Occupancy occupancy) {
        claim();
        try {
            search(fromX, fromY, toX, toY, occupancy, scratch);
            return scratch.firstStep();
        } finally {
            release();
        }
    }

    /** A route to search into when nobody wants to keep it. */
    Route spareRoute() {
        return scratch;
    }

    /** Makes room for every search that another pathfinder on the same map has room for. */
    void reserveLike(Pathfinder other) {
        nodes.reserve(other.nodes.room());
        open.reserve(other.open.room());
        shortest.reserve(other.shortest.room());
        cheapest.reserve(other.cheapest.room());
        scratch.reserve(other.scratch.room());
    }

    private void claim() {
        if (searching) {
            throw busy();
        }
        if (user != Thread.currentThread().getId()) {
            user = Thread.currentThread().getId();
        }
        searching = true;
    }

    private void release() {
        searching = false;
        if (user != Thread.currentThread().getId()) {
            throw busy();
        }
    }

    private static IllegalStateException busy() {
        return new IllegalStateException("This Pathfinder is in the middle of a search. "
                + "Give each thread its own by Workers.each(), or use a RouteBatch.");
    }

    private static IllegalStateException refusalOfDrawnLimit() {
        return new IllegalStateException(
                "The simulation cannot search with a work limit that a rendering system has set,"
                        + " since the game would then depend on its frame rate. Give the rendering system a Pathfinder of its own.");
    }

    private Outcome search(int fromX, int fromY, int toX, int toY, Occupancy occupancy, Route route) {
        if (limitSetWhileDrawing && map.users.isInSimulation()) {
            throw refusalOfDrawnLimit();
        }
        work = 0;
        route.clear();
        if (!map.connected(fromX, fromY, toX, toY)) {
            return Outcome.UNREACHABLE;
        }
        if (fromX == toX && fromY == toY) {
            return Outcome.FOUND;
        }
        boolean onlyLengthCounts = map.costs().isUniform() && occupancy == Occupancy.NONE;
        Outcome outcome = shortest.find(fromX, fromY, toX, toY, onlyLengthCounts ? workLimit : workLimit / 2, route);
        work = shortest.work;
        if (onlyLengthCounts || (outcome == Outcome.FOUND && isUnhindered(route, occupancy))) {
            return outcome;
        }
        cheapest.avoid(occupancy, workLimit == UNLIMITED);
        outcome = cheapest.find(fromX, fromY, toX, toY, Math.max(workLimit - work, 1), route);
        work += cheapest.work;
        return outcome;
    }

    /** A shortest route over the cheapest kind of tile cannot be beaten. */
    private boolean isUnhindered(Route route, Occupancy occupancy) {
        for (int step = 0; step < route.steps(); step++) {
            int x = route.x(step);
            int y = route.y(step);
            if (map.costs().at(x, y) != map.costs().least()
                    || (step < route.steps() - 1 && occupancy.isOccupied(x, y))) {
                return false;
            }
        }
        return true;
    }
}
