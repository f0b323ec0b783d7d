package quiver.sight;

import it.unimi.dsi.fastutil.ints.IntArrays;
import quiver.internal.collections.GrowingIntMap;
import quiver.tiles.Tile;

/** A number for each of a few {@link Tile}s. It never shrinks, so tiles can come and go without allocating. */
@SuppressWarnings("serial")
final class TileNumbers extends GrowingIntMap {
    /** The number of every other tile. */
    static final int NONE = -1;

    private static final int ROOM_AT_FIRST = 256;

    TileNumbers() {
        super(ROOM_AT_FIRST, NONE);
    }

    /** The tiles in reading order, as a new array. */
    int[] tiles() {
        int[] tiles = keySet().toIntArray();
        IntArrays.unstableSort(tiles);
        return tiles;
    }
}
