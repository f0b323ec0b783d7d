package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.tiles.Tile;

/** Computes the values of a {@link DistanceField}: from scratch, or by repairing them after tiles or a few goals have changed. */
final class FieldSolver {
    /** A ring in the open has up to 8 tiles for each step from its goal, and lists hold about two rings. */
    private static final int RING_ROOM_PER_STEP = 16;

    /** Each goal is the nearest to its share of the field, and repairing a larger share is slower than starting over. */
    private static final int GOALS_PER_REPAIRED_GOAL = 32;

    final FieldWindow window;

    /** Holds every value. In a closed room it is far smaller than the range, and only it needs erasing. */
    final TileBox filled = new TileBox();

    /** Changes whenever the values may have. */
    long revision;

    /** How many times the values have been computed from scratch. */
    long computations;

    private final WalkMap map;
    private final Goals goals;
    private final Wavefront wavefront;
    private final Spreader spreader;
    private final FieldRepair repair;
    private final IntArrayList editedGoals = new IntArrayList();
    private long changesLoaded;

    FieldSolver(WalkMap map, Goals goals) {
        this.map = map;
        this.goals = goals;
        window = new FieldWindow(map);
        wavefront = Wavefront.of(map, window);
        spreader = Spreader.loadingAsNeeded(map, window);
        repair = new FieldRepair(map, window, spreader, goals);
    }

    void compute(int range) {
        revision++;
        computations++;
        editedGoals.clear();
        goals.tidy();
        reserveRings(range);
        loadTilesInRange(range);
        changesLoaded = map.changes().count();
        filled.shrinkTo(goals.box.minX, goals.box.minY);
        int limit = range * FieldWindow.STRAIGHT;
        int tileCost = goals.haveCosts() ? FieldWindow.MIXED_COSTS : commonCost();
        if (tileCost == FieldWindow.MIXED_COSTS) {
            for (int i = 0; i < goals.size(); i++) {
                spreader.seed(goals.x(i), goals.y(i), goals.value(i));
            }
        } else {
            filled.include(goals.box, wavefront.spread(goals, tileCost, limit));
            if (!spreader.seedThroughPortals(filled.minY, filled.maxY, limit)) {
                return;
            }
        }
        spreader.spread(limit);
        filled.include(goals.box, spreader.farthest());
    }

    /** Records that a goal was added or removed, or returns false if so many were that repairing would not pay. */
    boolean tryNoteGoalEdit(int x, int y) {
        return editedGoals.size() < goals.size() / GOALS_PER_REPAIRED_GOAL && editedGoals.add(Tile.of(x, y));
    }

    /** For values that were computed for this range. It starts over where that is quicker. */
    void repair(int range) {
        ChangeLog changes = map.changes();
        if (!changes.remembersFrom(changesLoaded) || !loadAroundEditedGoals(range + 1)) {
            compute(range);
            return;
        }
        boolean touched = !editedGoals.isEmpty();
        while (!editedGoals.isEmpty()) {
            repair.goalEdited(editedGoals.popInt());
        }
        for (; changesLoaded < changes.count(); changesLoaded++) {
            int tile = changes.tile(changesLoaded);
            if (window.isLoaded(Tile.x(tile), Tile.y(tile))) {
                repair.tileChanged(Tile.x(tile), Tile.y(tile));
                touched = true;
            } else {
                window.refreshStripsAround(Tile.x(tile), Tile.y(tile));
            }
        }
        if (touched) {
            revision++;
            boolean repaired = repair.repair(range * FieldWindow.STRAIGHT);
            filled.include(goals.box, spreader.farthest());
            if (!repaired) {
                compute(range);
            }
        }
    }

    /** A goal that wanders into the open, or into mud, should not make garbage then. */
    private void reserveRings(int range) {
        int side = Math.max(map.terrain().width(), map.terrain().height());
        int tiles = RING_ROOM_PER_STEP * (Math.min(range, side / 2) + 1);
        wavefront.reserve(tiles);
        spreader.reserve(tiles);
    }

    /** Mud somewhere on the map need not slow a field that is nowhere near it. */
    private int commonCost() {
        if (map.costs().isUniform()) {
            return map.costs().least();
        }
        boolean small =
                window.loadedTiles() < map.terrain().width() * map.terrain().height();
        return small ? window.commonCost(map.costs()) : FieldWindow.MIXED_COSTS;
    }

    /** Loads one tile more all round, so that spreading needs no bounds checks. */
    private void loadTilesInRange(int range) {
        if (goals.size() == 0) {
            window.unload();
            return;
        }
        int reach = range + 1;
        int left = Math.max(goals.box.minX - reach, -1);
        int top = Math.max(goals.box.minY - reach, -1);
        int right = Math.min(goals.box.maxX + reach, map.terrain().width());
        int bottom = Math.min(goals.box.maxY + reach, map.terrain().height());
        if (4.0 * reach * reach * goals.size() < (right - left) * (bottom - top)) {
            cover(left, top, right, bottom);
            for (int i = 0; i < goals.size(); i++) {
                window.load(goals.x(i) - reach, goals.y(i) - reach, goals.x(i) + reach, goals.y(i) + reach);
            }
        } else if (window.holdsExactly(left, top, right, bottom)
                && map.changes().remembersFrom(changesLoaded)) {
            window.erase(filled);
            reloadChangedTiles();
        } else {
            cover(left, top, right, bottom);
            window.load(left, top, right, bottom);
        }
    }

    /** A portal may lead anywhere. Covering more tiles takes memory, but no time. */
    private void cover(int left, int top, int right, int bottom) {
        if (map.portals == null) {
            window.cover(left, top, right, bottom);
        } else {
            window.cover(-1, -1, map.terrain().width(), map.terrain().height());
        }
    }

    /** Returns false if the window does not reach that far. */
    private boolean loadAroundEditedGoals(int reach) {
        for (int i = 0; i < editedGoals.size(); i++) {
            int x = Tile.x(editedGoals.getInt(i));
            int y = Tile.y(editedGoals.getInt(i));
            if (!window.tryLoadMore(x - reach, y - reach, x + reach, y + reach)) {
                return false;
            }
        }
        return true;
    }

    private void reloadChangedTiles() {
        ChangeLog changes = map.changes();
        for (long change = changesLoaded; change < changes.count(); change++) {
            int tile = changes.tile(change);
            if (window.isLoaded(Tile.x(tile), Tile.y(tile))) {
                window.reload(Tile.x(tile), Tile.y(tile));
            }
        }
    }
}
