package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import quiver.tiles.Tile;

/** The goals of a field, in no order, and the box around them. */
final class Goals {
    int minX;
    int minY;
    int maxX;
    int maxY;

    private final IntArrayList tiles = new IntArrayList();
    private boolean sorted;

    int size() {
        return tiles.size();
    }

    int x(int goal) {
        return Tile.x(tiles.getInt(goal));
    }

    int y(int goal) {
        return Tile.y(tiles.getInt(goal));
    }

    void clear() {
        tiles.clear();
    }

    void add(int x, int y) {
        boolean first = tiles.isEmpty();
        minX = first ? x : Math.min(minX, x);
        minY = first ? y : Math.min(minY, y);
        maxX = first ? x : Math.max(maxX, x);
        maxY = first ? y : Math.max(maxY, y);
        tiles.add(Tile.of(x, y));
        sorted = false;
    }

    /** The first call after a change sorts the goals. */
    boolean contains(int x, int y) {
        if (!sorted) {
            // The JDK's sort allocates for some inputs.
            IntArrays.quickSort(tiles.elements(), 0, tiles.size());
            sorted = true;
        }
        return Arrays.binarySearch(tiles.elements(), 0, tiles.size(), Tile.of(x, y)) >= 0;
    }
}
