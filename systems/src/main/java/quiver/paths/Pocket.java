package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.tiles.Tile;

/**
 * Floods outwards from a goal, beside a search for it. Regions know only terrain, so without this a goal that is ringed
 * by occupied tiles would be found unreachable only by searching all that the start can reach.
 */
final class Pocket {
    /** The flood gets one step for this much of the search's work. */
    private static final int WORK_PER_STEP = 8;

    private final WalkMap map;
    private final Target target;
    private final NodeTable nodes;
    private final IntArrayList tiles = new IntArrayList();
    private Occupancy occupancy = Occupancy.NONE;
    private int start;
    private int next;
    private boolean metTheSearch;

    Pocket(WalkMap map, Target target, NodeTable nodes) {
        this.map = map;
        this.target = target;
        this.nodes = nodes;
    }

    int room() {
        return tiles.elements().length;
    }

    void reserve(int count) {
        tiles.ensureCapacity(count);
    }

    /** Sets what the next searches avoid. With {@link Occupancy#NONE} it does not flood. */
    void avoid(Occupancy occupied) {
        occupancy = occupied;
    }

    /** Call as a search begins, once the nodes have been cleared. */
    void restart(int startX, int startY) {
        start = Tile.of(startX, startY);
        tiles.clear();
        next = 0;
        metTheSearch = occupancy == Occupancy.NONE;
    }

    /** The same for a search that keeps no nodes. */
    void restartAlone(int startX, int startY) {
        nodes.clear();
        restart(startX, startY);
    }

    /** Floods as far as this much work of the search pays for, and returns whether the goal has proved to be sealed in. */
    boolean isSealedAfter(long work) {
        while (!metTheSearch && next < work / WORK_PER_STEP) {
            if (next == 0) {
                enterTarget(target.mayBeOccupied() ? Occupancy.NONE : occupancy);
            }
            if (!metTheSearch && next < tiles.size()) {
                spreadFrom(tiles.getInt(next++), occupancy);
            }
            if (!metTheSearch && next == tiles.size()) {
                return true;
            }
        }
        return false;
    }

    private void enterTarget(Occupancy occupancy) {
        for (int y = target.box.minY; y <= target.box.maxY && !metTheSearch; y++) {
            for (int x = target.box.minX; x <= target.box.maxX; x++) {
                if (target.contains(x, y) && map.canStand(x, y)) {
                    enter(x, y, occupancy);
                }
            }
        }
    }

    private void spreadFrom(int tile, Occupancy occupancy) {
        int x = Tile.x(tile);
        int y = Tile.y(tile);
        for (int steps = map.steps(x, y); steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            enter(x + Directions.dx(direction), y + Directions.dy(direction), occupancy);
        }
        if (map.portals != null) {
            PortalList arriving = map.portals.arriving;
            for (int portal = arriving.first(tile); portal != PortalList.NONE; portal = arriving.next(portal)) {
                int entrance = arriving.far(portal);
                if (map.canStand(Tile.x(entrance), Tile.y(entrance))) {
                    enter(Tile.x(entrance), Tile.y(entrance), occupancy);
                }
            }
        }
    }

    private void enter(int x, int y, Occupancy occupancy) {
        int slot = nodes.slot(x, y);
        if (nodes.get(slot) < NodeTable.FLOODED || Tile.of(x, y) == start) {
            metTheSearch = true;
        } else if (nodes.get(slot) == NodeTable.UNREACHED && !occupancy.isOccupied(x, y)) {
            nodes.set(slot, NodeTable.FLOODED);
            tiles.add(Tile.of(x, y));
        }
    }
}
