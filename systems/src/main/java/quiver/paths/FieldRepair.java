package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.tiles.Tile;

/**
 * Repairs a field after tiles have changed, at a cost that follows the number of distances that change. First every
 * distance that no neighbour accounts for any more is erased, and then the field spreads back into the gap.
 */
final class FieldRepair {
    // Repairing a tile costs as much as computing many from scratch, so each phase stops at a share of the field.
    private static final int SHARE_WORTH_ERASING = 64;
    private static final int SHARE_WORTH_REFILLING = 16;
    private static final int ALWAYS_WORTH_REPAIRING = 16;

    private final WalkMap map;
    private final FieldWindow window;
    private final Spreader spreader;
    private final Goals goals;
    private final IntArrayList changedGoals = new IntArrayList();
    private final IntArrayList toCheck = new IntArrayList();
    private final IntArrayList gap = new IntArrayList();

    FieldRepair(WalkMap map, FieldWindow window, Spreader spreader, Goals goals) {
        this.map = map;
        this.window = window;
        this.spreader = spreader;
        this.goals = goals;
    }

    /** Records a loaded tile that has changed. */
    void tileChanged(int x, int y) {
        window.reload(x, y);
        if (map.canStand(x, y) && goals.contains(x, y)) {
            changedGoals.add(Tile.of(x, y));
        }
        // The steps between its neighbours may have changed too, since it is their corner.
        addAround(x, y, toCheck);
        addAround(x, y, gap);
        addEntrances(x, y, toCheck);
    }

    /** Records a loaded tile that may have become a goal, ceased to be one, or been given another cost. */
    void goalEdited(int tile) {
        if (!goals.haveCosts() && goals.contains(Tile.x(tile), Tile.y(tile))) {
            changedGoals.add(tile);
        } else {
            tileChanged(Tile.x(tile), Tile.y(tile));
        }
    }

    /** Repairs the field, or returns false if it is quicker to compute it from scratch. */
    boolean repair(int limit) {
        boolean repaired = erase() && refill(limit);
        changedGoals.clear();
        toCheck.clear();
        gap.clear();
        return repaired;
    }

    private boolean erase() {
        int allowance = allowance(SHARE_WORTH_ERASING);
        while (!toCheck.isEmpty() && allowance >= 0) {
            int tile = toCheck.popInt();
            int x = Tile.x(tile);
            int y = Tile.y(tile);
            int value = window.get(x, y);
            if (value > 0 && value != FieldWindow.UNREACHED && bestOffer(x, y) > value) {
                window.set(x, y, FieldWindow.UNREACHED);
                gap.add(tile);
                addAround(x, y, toCheck);
                addEntrances(x, y, toCheck);
                allowance--;
            }
        }
        return allowance >= 0;
    }

    private boolean refill(int limit) {
        for (int i = 0; i < changedGoals.size(); i++) {
            int tile = changedGoals.getInt(i);
            seedIfLower(tile, goals.valueAt(Tile.x(tile), Tile.y(tile)), limit);
        }
        for (int i = 0; i < gap.size(); i++) {
            int tile = gap.getInt(i);
            seedIfLower(tile, bestOffer(Tile.x(tile), Tile.y(tile)), limit);
        }
        return spreader.trySpread(limit, allowance(SHARE_WORTH_REFILLING));
    }

    /** A goal with a cost is like a neighbour: a tile may or may not get its value from there. */
    private int bestOffer(int x, int y) {
        int offer = FieldGradient.bestOffer(map, window, x, y);
        return goals.haveCosts() ? Math.min(offer, goals.valueAt(x, y)) : offer;
    }

    private int allowance(int share) {
        return ALWAYS_WORTH_REPAIRING + window.loadedTiles() / share;
    }

    private void seedIfLower(int tile, int value, int limit) {
        if (value <= limit && value < window.get(Tile.x(tile), Tile.y(tile))) {
            if (map.portals != null && map.portals.leaving.first(tile) != PortalList.NONE) {
                window.loadAround(tile, limit - value);
            }
            spreader.seed(Tile.x(tile), Tile.y(tile), value);
        }
    }

    /** Adds the loaded tiles from which a portal leads to this one. */
    private void addEntrances(int x, int y, IntArrayList tiles) {
        if (map.portals == null) {
            return;
        }
        PortalList portals = map.portals.arriving;
        for (int portal = portals.first(Tile.of(x, y)); portal != PortalList.NONE; portal = portals.next(portal)) {
            if (window.getOrWall(portals.far(portal)) != FieldWindow.WALL) {
                tiles.add(portals.far(portal));
            }
        }
    }

    private void addAround(int x, int y, IntArrayList tiles) {
        for (int direction = 0; direction < Directions.COUNT; direction++) {
            int nearX = x + Directions.dx(direction);
            int nearY = y + Directions.dy(direction);
            if (window.getOrWall(nearX, nearY) != FieldWindow.WALL) {
                tiles.add(Tile.of(nearX, nearY));
            }
        }
    }
}
