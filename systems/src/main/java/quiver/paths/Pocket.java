package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.tiles.Tile;

/**
 * Floods outwards from a goal, beside a search for it. Regions know only terrain, so without this a goal that is ringed
 * by occupied tiles would be found unreachable only by searching all that the start can reach.
 */
final class Pocket {
    private final WalkMap map;
    private final NodeTable nodes;
    private final IntArrayList tiles = new IntArrayList();
    private int next;
    private boolean metTheSearch;

    Pocket(WalkMap map, NodeTable nodes) {
        this.map = map;
        this.nodes = nodes;
    }

    int room() {
        return tiles.elements().length;
    }

    void reserve(int count) {
        tiles.ensureCapacity(count);
    }

    void clear() {
        tiles.clear();
        next = 0;
        metTheSearch = false;
    }

    /** Floods one more tile, and returns whether the goal has now proved to be sealed in. */
    boolean growIsSealed(int goalX, int goalY, Occupancy occupancy) {
        if (tiles.isEmpty()) {
            enter(goalX, goalY, Occupancy.NONE);
        }
        if (metTheSearch) {
            return false;
        }
        int x = Tile.x(tiles.getInt(next));
        int y = Tile.y(tiles.getInt(next));
        next++;
        for (int steps = map.steps(x, y); steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            enter(x + Directions.dx(direction), y + Directions.dy(direction), occupancy);
        }
        return !metTheSearch && next == tiles.size();
    }

    private void enter(int x, int y, Occupancy occupancy) {
        int slot = nodes.slot(x, y);
        if (nodes.get(slot) < NodeTable.FLOODED) {
            metTheSearch = true;
        } else if (nodes.get(slot) == NodeTable.UNREACHED && !occupancy.isOccupied(x, y)) {
            nodes.set(slot, NodeTable.FLOODED);
            tiles.add(Tile.of(x, y));
        }
    }
}
