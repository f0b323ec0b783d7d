package quiver.paths;

import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * Finds cheapest routes. One pathfinder serves any number of walkers, on one thread; a {@link RouteBatch} uses several.
 *
 * <p>A goal that the terrain cuts off is refused without a search. Long searches with no work limit prepare the map as they
 * go, and later ones are several times faster. A route depends only on the map and the request, never on that preparation.
 *
 * <p>It keeps at most 0.7 bytes a map tile, plus 8 bytes for each tile in the 8x8 blocks that its widest search
 * touched, which {@link #limitWork} bounds. It allocates only when a search is wider than any before, and once for the
 * map's preparation.
 */
public final class Pathfinder {
    /** The work limit of a new pathfinder. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final WalkMap map;
    private final RoutePlanner planner;
    private final Goal tileGoal = new Goal();
    private final Route scratch = new Route();

    private long workLimit = UNLIMITED;
    private boolean limitSetWhileDrawing;
    private long work;
    private int matchedTile = Tile.NONE;
    private boolean searching;

    /** The thread that last began a search. Checking it again at the end finds an overlap without the cost of a lock. */
    private volatile long user;

    /** A pathfinder with a {@link WalkMap} of its own. */
    public Pathfinder(Terrain terrain, Moves moves) {
        this(new WalkMap(terrain, moves));
    }

    public Pathfinder(WalkMap map) {
        this.map = map;
        planner = new RoutePlanner(map);
    }

    public WalkMap map() {
        return map;
    }

    /**
     * Makes each later search give up after about this many units of work. A unit is a tile expanded, eight tiles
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

    /**
     * Makes room for searches that touch up to this many 8x8 blocks, so that they allocate nothing. With no work limit
     * that includes the memory for the map's preparation, so set a limit first.
     */
    public void reserve(int blocks) {
        int room = Math.min(blocks, map.passable().blocks().count());
        planner.reserve(room);
        scratch.reserve(room * Byte.SIZE);
        if (workLimit == UNLIMITED && map.landmarks.fitTheMap()) {
            map.jumps.startCaching();
            map.landmarks.allocate();
        }
    }

    /**
     * Prepares the map's largest region now, as while a level loads, so that the first long routes are as fast as later ones.
     * It serves every pathfinder on the map, and changes no route. A map of over 2048x2048 tiles gets no preparation.
     */
    public void prepare() {
        if (map.landmarks.fitTheMap()) {
            map.jumps.startCaching();
            map.landmarks.complete(map.regions().largest());
        }
    }

    /**
     * The units of work that the last search took, for sharing out a budget over a frame. With no work limit it is the
     * number of the route's steps, since the true count depends on the preparation and would differ after a load.
     */
    public long work() {
        return work;
    }

    /**
     * The {@link Tile} that the last route was found for: the goal's own, or with {@link Goal#anyOf} and {@link
     * Goal#anyTile} the match. It is {@link Tile#NONE} unless the outcome was {@link Outcome#FOUND}.
     */
    public int matchedTile() {
        return matchedTile;
    }

    /** Fills the route. A start or a goal that is not walkable, or is off the map, is unreachable. */
    public Outcome find(int fromX, int fromY, int toX, int toY, Route route) {
        return find(fromX, fromY, toX, toY, Occupancy.NONE, route);
    }

    /** Fills the route, keeping off occupied tiles. The start and the goal may be occupied. */
    public Outcome find(int fromX, int fromY, int toX, int toY, Occupancy occupancy, Route route) {
        return find(fromX, fromY, tileGoal.at(toX, toY), occupancy, route);
    }

    /** Fills the route with the cheapest way to satisfy a goal. It is empty if the start does. */
    public Outcome find(int fromX, int fromY, Goal goal, Route route) {
        return find(fromX, fromY, goal, Occupancy.NONE, route);
    }

    /** The same, keeping off occupied tiles. A route that stops next to its goal or within range ends on a free one. */
    public Outcome find(int fromX, int fromY, Goal goal, Occupancy occupancy, Route route) {
        claim();
        try {
            return search(fromX, fromY, goal, occupancy, route);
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
        find(fromX, fromY, toX, toY, occupancy, scratch);
        return scratch.firstStep();
    }

    /** The units of work that the last search really took. */
    long trueWork() {
        return planner.work;
    }

    /** A route to search into when nobody wants to keep it. */
    Route spareRoute() {
        return scratch;
    }

    /** Makes room for every search that another pathfinder on the same map has room for. */
    void reserveLike(Pathfinder other) {
        planner.reserveLike(other.planner);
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

    private Outcome search(int fromX, int fromY, Goal goal, Occupancy occupancy, Route route) {
        if (limitSetWhileDrawing && map.users.isInSimulation()) {
            throw refusalOfDrawnLimit();
        }
        matchedTile = Tile.NONE;
        Outcome outcome = planner.plan(fromX, fromY, goal, occupancy, workLimit, route);
        work = workLimit == UNLIMITED ? route.steps() : planner.work;
        if (outcome == Outcome.FOUND) {
            matchedTile = planner.target.matchAtEndOf(fromX, fromY, route);
        }
        return outcome;
    }
}
