package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * What it costs to walk from each tile to the nearest of some goals, so that one computation steers a whole crowd.
 *
 * <p>It is never out of date: the first read after the goals or the range change computes it, in time that follows the
 * tiles in range of a goal, and the first read after the terrain changes mends the distances that differ. Other reads
 * take constant time. It keeps 4 bytes for each tile of the rectangle around the goals and their range, and allocates
 * only when that, or a wavefront, is larger than ever before. Threads may share it between {@link #update} and the next
 * change.
 */
public final class DistanceField {
    /** The greatest range, which a new field has. */
    public static final int MAX_RANGE = 4_000_000;

    private final WalkMap map;
    private final FieldWindow window;
    private final Wavefront wavefront;
    private final Spreader spreader;
    private final FieldRepair repair;
    private final IntArrayList goals = new IntArrayList();
    private int range = MAX_RANGE;
    private boolean computed;
    private long changesSeen;
    private long revision;
    private long computations;

    /** A field with a {@link WalkMap} of its own. */
    public DistanceField(Terrain terrain, Moves moves) {
        this(new WalkMap(terrain, moves));
    }

    public DistanceField(WalkMap map) {
        this.map = map;
        window = new FieldWindow(map.terrain());
        wavefront = Wavefront.of(map, window);
        spreader = new Spreader(map, window);
        repair = new FieldRepair(map, window, spreader);
    }

    public WalkMap map() {
        return map;
    }

    /** Makes this tile the only goal. That costs nothing if it already is. */
    public void setGoal(int x, int y) {
        checkOnMap(x, y);
        if (goals.size() != 1 || goals.getInt(0) != Tile.of(x, y)) {
            clearGoals();
            addGoal(x, y);
        }
    }

    /** Adds a goal, which counts while its tile is walkable. */
    public void addGoal(int x, int y) {
        checkOnMap(x, y);
        goals.add(Tile.of(x, y));
        computed = false;
    }

    public void clearGoals() {
        goals.clear();
        computed = false;
    }

    /** Leaves out the tiles from which a goal costs more than this. */
    public void limitRange(int cost) {
        if (cost < 0 || cost > MAX_RANGE) {
            throw new IllegalArgumentException("The range must be from 0 to " + MAX_RANGE + ", not " + cost + ".");
        }
        computed &= cost == range;
        range = cost;
    }

    /** The cost of the cheapest walk to a goal, or infinity if none is in range. */
    public double distance(int x, int y) {
        update();
        int value = window.getOrWall(x, y);
        return FieldWindow.isReached(value) ? value / (double) FieldWindow.STRAIGHT : Double.POSITIVE_INFINITY;
    }

    /** The first {@link Tile} of a cheapest walk to a goal, or {@link Tile#NONE} on a goal or out of range. */
    public int stepToward(int x, int y) {
        return stepToward(x, y, Occupancy.NONE);
    }

    /** The best free neighbour that is nearer to a goal, or {@link Tile#NONE}. An occupied goal is not free. */
    public int stepToward(int x, int y, Occupancy occupancy) {
        update();
        return Slopes.down(map, window, x, y, occupancy);
    }

    /**
     * The free neighbour that is farthest from the goals, or {@link Tile#NONE} if none is farther than x,y or x,y is out
     * of range. It runs into dead ends, which an {@link EscapeField} does not.
     */
    public int stepAway(int x, int y, Occupancy occupancy) {
        update();
        return Slopes.up(map, window, x, y, occupancy);
    }

    /** Does now what the next read would have to do. */
    public void update() {
        if (map.changes() != changesSeen || !computed) {
            if (!computed || !mend()) {
                compute();
            }
            computed = true;
            changesSeen = map.changes();
        }
    }

    /** The values as of the last update. */
    FieldWindow window() {
        return window;
    }

    /** A number that changes whenever the values may have. */
    long revision() {
        return revision;
    }

    /** How many times it has been computed afresh. */
    long computations() {
        return computations;
    }

    private boolean mend() {
        if (map.changes() - changesSeen > WalkMap.REMEMBERED_CHANGES) {
            return false;
        }
        boolean touched = false;
        for (long change = changesSeen; change < map.changes(); change++) {
            int tile = map.changedTile(change);
            if (window.isLoaded(Tile.x(tile), Tile.y(tile))) {
                repair.tileChanged(Tile.x(tile), Tile.y(tile));
                touched = true;
            }
        }
        if (!touched) {
            return true;
        }
        revision++;
        return repair.mend(goals, limit());
    }

    private void compute() {
        revision++;
        computations++;
        loadTilesInRange();
        if (map.isUniform()) {
            wavefront.spread(goals, map.leastCost(), limit());
            return;
        }
        for (int i = 0; i < goals.size(); i++) {
            spreader.seed(Tile.x(goals.getInt(i)), Tile.y(goals.getInt(i)), 0);
        }
        spreader.spread(limit());
    }

    /** Loads one tile more all round, so that spreading needs no bounds checks. */
    private void loadTilesInRange() {
        if (goals.isEmpty()) {
            window.unload();
            return;
        }
        int reach = range + 1;
        int minX = Integer.MAX_VALUE;
        int minY = Integer.MAX_VALUE;
        int maxX = 0;
        int maxY = 0;
        for (int i = 0; i < goals.size(); i++) {
            minX = Math.min(minX, Tile.x(goals.getInt(i)));
            minY = Math.min(minY, Tile.y(goals.getInt(i)));
            maxX = Math.max(maxX, Tile.x(goals.getInt(i)));
            maxY = Math.max(maxY, Tile.y(goals.getInt(i)));
        }
        minX = Math.max(minX - reach, -1);
        minY = Math.max(minY - reach, -1);
        maxX = Math.min(maxX + reach, map.terrain().width());
        maxY = Math.min(maxY + reach, map.terrain().height());
        if (4.0 * reach * reach * goals.size() >= (maxX - minX) * (maxY - minY)) {
            window.loadAll(minX, minY, maxX, maxY, map.changes() == changesSeen);
            return;
        }
        window.cover(minX, minY, maxX, maxY);
        for (int i = 0; i < goals.size(); i++) {
            int x = Tile.x(goals.getInt(i));
            int y = Tile.y(goals.getInt(i));
            window.load(x - reach, y - reach, x + reach, y + reach);
        }
    }

    private int limit() {
        return range * FieldWindow.STRAIGHT;
    }

    private void checkOnMap(int x, int y) {
        Tile.checkOnMap(x, y, map.terrain().width(), map.terrain().height());
    }
}
