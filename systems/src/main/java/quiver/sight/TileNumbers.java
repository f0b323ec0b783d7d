package quiver.sight;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import quiver.tiles.Tile;

/** A number for each of a few {@link Tile}s. It never shrinks, so tiles can come and go without allocating. */
@SuppressWarnings("serial")
final class TileNumbers extends Int2IntOpenHashMap {
    /** The number of every other tile. */
    static final int NONE = -1;

    private static final int ROOM_AT_FIRST = 256;

    TileNumbers() {
        super(ROOM_AT_FIRST);
        defaultReturnValue(NONE);
    }

    /** The tiles in reading order, as a new array. */
    int[] tiles() {
        int[] tiles = keySet().toIntArray();
        IntArrays.unstableSort(tiles);
        return tiles;
    }

    @Override
    protected void rehash(int slots) {
        if (slots > n) {
            super.rehash(slots);
        }
    }
}
