package quiver.paths;

import quiver.internal.parallel.SafeToRead;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * What it costs to walk from each tile to the nearest of some goals, so that one computation steers a whole crowd.
 *
 * <p>It updates itself: the first read after the goals or the range change recomputes it, in time proportional to the
 * tiles in range of a goal. If only the terrain has changed, or a few of many goals, it recomputes only what changed.
 * Other reads take constant time. It keeps 4.5 bytes for each tile of the rectangle around the goals and their range, or
 * of the map if its rule takes portals, and allocates only when that, the number of goals or a wavefront is larger than ever before.
 *
 * <p>Any number of threads may read it while the terrain, the goals and the range hold still. If it is out of date, the
 * first to read does the work and the others wait. A world's parallel loop may change the goals and the range only of a
 * field that {@code workers.each} made. The simulation is refused a read while a rendering system was the last to set them.
 *
 * <h2>Updates</h2>
 *
 * <ul>
 *   <li>A change to a portal, an extra cost or the known tiles counts as a change to the tiles concerned.
 *   <li>A new range, or many changed goals, recomputes the square of the range around each goal.
 *   <li>Adding or removing up to one goal in 32 recomputes only the distances that change. A goal outside the rectangle
 *       around the others may cause a full recomputation.
 *   <li>Changed tiles within those squares recompute only the distances that change, unless those are more than a few
 *       percent. Changes elsewhere cost only a check, unless more than 1,024 tiles and 1/256 of the map have changed
 *       since the last read.
 * </ul>
 *
 * <p>Where all passable tiles in range cost the same and no goal has a cost, most tiles look at one or two neighbours.
 * Otherwise, and beyond a portal, each looks at all eight. Around each portal that it reaches, a field adds the square
 * of the range that is left. A goal takes 8 bytes, and up to 22 more once one is removed or a tile in range changes.
 *
 * <p>A goal's cost counts towards the range, and both are at most {@link #MAX_RANGE}. For a large creature, a goal is
 * the place of its top left tile, so to lead a 2x2 creature onto a tile, add the four places that cover it. A one-way
 * portal with no way back in range leads out of the range, so {@code stepAway} takes it and an {@link EscapeField} does
 * not.
 */
@SafeToRead
public final class DistanceField {
    /** The greatest range, which a new field has. */
    public static final int MAX_RANGE = 4_000_000;

    private static final long NEVER = -1;
    private static final long BEFORE_GOAL_EDITS = -2;

    private final WalkMap map;
    private final Goals goals = new Goals();
    private final FieldSolver solver;

    /** Whether it was made inside a parallel loop or as scratch space for one, and so is not shared. */
    private final boolean scratch;

    /** How many changes to the map the values allow for, or one of the constants if goals or range have changed. */
    private volatile long currentAt = NEVER;

    private int range = MAX_RANGE;
    private boolean goalsSetWhileDrawing;
    private boolean rangeSetWhileDrawing;

    /** A field with a {@link WalkMap} of its own. */
    public DistanceField(Terrain terrain, Moves moves) {
        this(new WalkMap(terrain, moves));
    }

    public DistanceField(WalkMap map) {
        this.map = map;
        solver = new FieldSolver(map, goals);
        scratch = map.users.isInParallelCode();
    }

    public WalkMap map() {
        return map;
    }

    /** Makes this tile the only goal. That costs nothing if it already is. */
    public void setGoal(int x, int y) {
        checkMayChange();
        checkOnMap(x, y);
        if (goals.size() != 1 || goals.x(0) != x || goals.y(0) != y || goals.haveCosts()) {
            clearGoals();
            addGoal(x, y);
        } else if (goalsSetWhileDrawing) {
            goalsSetWhileDrawing = isDrawing();
        }
    }

    /** Adds a goal, which counts while a creature can stand on it. */
    public void addGoal(int x, int y) {
        addGoal(x, y, 0);
    }

    /**
     * Adds a goal that counts as this much farther than it is, so that walkers pass it for a better one. Of several costs
     * for one tile the least counts, so remove a goal to raise its cost.
     */
    public void addGoal(int x, int y, int cost) {
        checkMayChange();
        checkOnMap(x, y);
        if (cost < 0 || cost > MAX_RANGE) {
            throw new IllegalArgumentException("The cost of a goal must be from 0 to " + MAX_RANGE + ", not " + cost
                    + ". To favour a goal, give the others a higher cost.");
        }
        goals.add(x, y, cost * FieldWindow.STRAIGHT);
        goalEdited(x, y);
    }

    /** Makes a tile no goal, however often it was added, and returns whether it was one. */
    public boolean removeGoal(int x, int y) {
        checkMayChange();
        checkOnMap(x, y);
        boolean removed = goals.remove(x, y);
        if (removed) {
            goalEdited(x, y);
        }
        return removed;
    }

    public void clearGoals() {
        checkMayChange();
        goals.clear();
        goalsSetWhileDrawing = isDrawing();
        outdate();
    }

    /** Leaves out the tiles from which a goal costs more than this. */
    public void limitRange(int cost) {
        checkMayChange();
        if (cost < 0 || cost > MAX_RANGE) {
            throw new IllegalArgumentException("The range must be from 0 to " + MAX_RANGE + ", not " + cost + ".");
        }
        if (cost != range) {
            range = cost;
            rangeSetWhileDrawing = isDrawing();
            outdate();
        } else if (rangeSetWhileDrawing) {
            rangeSetWhileDrawing = isDrawing();
        }
    }

    /** The cost of the cheapest walk to a goal, with that goal's own cost, or infinity if none is in range. */
    public double distance(int x, int y) {
        update();
        int value = window().getOrWall(x, y);
        return FieldWindow.isReached(value) ? value / (double) FieldWindow.STRAIGHT : Double.POSITIVE_INFINITY;
    }

    /**
     * The goal that {@link #stepToward} leads to, as a {@link Tile}, or {@link Tile#NONE} if none is in range. It takes
     * time in proportion to the steps there.
     */
    public int nearestGoal(int x, int y) {
        if (Double.isInfinite(distance(x, y))) {
            return Tile.NONE;
        }
        int goal = Tile.of(x, y);
        for (int next = goal; next != Tile.NONE; next = stepDown(Tile.x(goal), Tile.y(goal), Occupancy.NONE)) {
            goal = next;
        }
        return goal;
    }

    /** The first {@link Tile} of a cheapest walk to a goal, or {@link Tile#NONE} at its end or out of range. */
    public int stepToward(int x, int y) {
        return stepToward(x, y, Occupancy.NONE);
    }

    /** The best free neighbour that is nearer to a goal, or {@link Tile#NONE}. An occupied goal is not free. */
    public int stepToward(int x, int y, Occupancy occupancy) {
        update();
        return stepDown(x, y, occupancy);
    }

    /**
     * The free neighbour that is farthest from the goals, or {@link Tile#NONE} if none is farther than x,y or x,y is out
     * of range. It runs into dead ends, which an {@link EscapeField} does not.
     */
    public int stepAway(int x, int y, Occupancy occupancy) {
        update();
        return FieldGradient.up(map, window(), x, y, occupancy);
    }

    /** Does now what the next read would have to do. */
    public void update() {
        if ((goalsSetWhileDrawing || rangeSetWhileDrawing) && map.users.isInSimulation()) {
            throw refusalOfDrawnSettings();
        }
        if (currentAt != map.changes().count()) {
            catchUp();
        }
    }

    /** The values as of the last update. */
    FieldWindow window() {
        return solver.window;
    }

    FieldSolver solver() {
        return solver;
    }

    /** A goal with a cost may have a lower neighbour, and yet be the best place to stay. */
    private int stepDown(int x, int y, Occupancy occupancy) {
        if (goals.haveCosts()) {
            int here = window().getOrWall(x, y);
            if (FieldWindow.isReached(here) && FieldGradient.bestOffer(map, window(), x, y) > here) {
                return Tile.NONE;
            }
        }
        return FieldGradient.down(map, window(), x, y, occupancy);
    }

    private synchronized void catchUp() {
        long changes = map.changes().count();
        if (currentAt == NEVER) {
            solver.compute(range);
        } else if (currentAt != changes) {
            solver.repair(range);
        }
        currentAt = changes;
    }

    private void goalEdited(int x, int y) {
        goalsSetWhileDrawing |= isDrawing();
        if (currentAt != NEVER) {
            currentAt = solver.tryNoteGoalEdit(x, y) ? BEFORE_GOAL_EDITS : NEVER;
        }
    }

    /** Reading first spares each of many goals a store that waits for memory. */
    private void outdate() {
        if (currentAt != NEVER) {
            currentAt = NEVER;
        }
    }

    private void checkMayChange() {
        if (!scratch && map.users.isInParallelCode()) {
            throw new IllegalStateException("A parallel loop cannot change the goals or the range of a shared field. "
                    + "Do it before the loop, or give each worker a field from world.workers().each().");
        }
    }

    private boolean isDrawing() {
        return map.users.isInRenderingSystem();
    }

    private IllegalStateException refusalOfDrawnSettings() {
        return new IllegalStateException("The simulation cannot read a field whose "
                + (goalsSetWhileDrawing ? "goals" : "range") + " a rendering system has set, since the game would then"
                + " depend on its frame rate. Give the rendering system a DistanceField of its own.");
    }

    private void checkOnMap(int x, int y) {
        Tile.checkOnMap(x, y, map.terrain().width(), map.terrain().height());
    }
}
