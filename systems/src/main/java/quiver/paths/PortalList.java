package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * Portals sorted by the tile at their near end, and then by the far one. A bit a tile says where there are any, so a
 * search pays one load for a tile that has none.
 *
 * <pre>{@code
 * for (int portal = list.first(tile); portal != NONE; portal = list.next(portal)) ...
 * }</pre>
 */
final class PortalList {
    static final int NONE = -1;

    private final int width;
    private final BitSet nearEnds;

    /** The near end in the high half, and the far end in the low half. */
    private final LongArrayList ends = new LongArrayList();

    private final IntArrayList costs = new IntArrayList();

    PortalList(Terrain terrain) {
        width = terrain.width();
        nearEnds = new BitSet(width * terrain.height());
    }

    int size() {
        return ends.size();
    }

    /** The first portal whose near end is this tile of the map. */
    int first(int tile) {
        return nearEnds.get(bitOf(tile)) ? placeOf(search(tile, 0)) : NONE;
    }

    /** How many portals have their near end above this row. */
    int countAbove(int y) {
        return placeOf(search(Tile.of(0, y), 0));
    }

    /** The next portal with the same near end. */
    int next(int portal) {
        return portal + 1 < size() && near(portal + 1) == near(portal) ? portal + 1 : NONE;
    }

    /** The portal between two tiles. */
    int find(int near, int far) {
        return Math.max(search(near, far), NONE);
    }

    int near(int portal) {
        return (int) (ends.getLong(portal) >> Integer.SIZE);
    }

    int far(int portal) {
        return (int) ends.getLong(portal);
    }

    int cost(int portal) {
        return costs.getInt(portal);
    }

    void put(int near, int far, int cost) {
        int found = search(near, far);
        if (found >= 0) {
            costs.set(found, cost);
        } else {
            ends.add(placeOf(found), key(near, far));
            costs.add(placeOf(found), cost);
            nearEnds.set(bitOf(near));
        }
    }

    boolean remove(int near, int far) {
        int portal = find(near, far);
        if (portal == NONE) {
            return false;
        }
        nearEnds.set(bitOf(near), first(near) != portal || next(portal) != NONE);
        ends.removeLong(portal);
        costs.removeInt(portal);
        return true;
    }

    private int search(int near, int far) {
        return Arrays.binarySearch(ends.elements(), 0, size(), key(near, far));
    }

    private int bitOf(int tile) {
        return Tile.y(tile) * width + Tile.x(tile);
    }

    private static int placeOf(int searchResult) {
        return searchResult >= 0 ? searchResult : ~searchResult;
    }

    private static long key(int near, int far) {
        return (long) near << Integer.SIZE | Integer.toUnsignedLong(far);
    }
}
