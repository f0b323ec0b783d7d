package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import quiver.tiles.Tile;

/** The size and the first tile of each label of a {@link Patch}, and a summary of the regions that end inside it. */
final class RegionTally {
    /** Digging and building seldom split one patch into this many more pieces. */
    private static final int SPARE_LABELS = 16;

    int[] sizes = {};
    int[] firstTiles = {};

    /** How many whole regions there are in the patch and its parts. */
    int regions;

    int largest;
    private int largestSize;

    void start(int labels) {
        if (labels >= sizes.length) {
            sizes = IntArrays.grow(sizes, labels + SPARE_LABELS, 0);
            firstTiles = new int[sizes.length];
        }
        Arrays.fill(sizes, 0, labels + 1, 0);
        Arrays.fill(firstTiles, 0, labels + 1, Integer.MAX_VALUE);
        regions = 0;
        largest = Tile.NONE;
        largestSize = 0;
    }

    void addTiles(int label, int count, int firstTile) {
        sizes[label] += count;
        firstTiles[label] = Math.min(firstTiles[label], firstTile);
    }

    void addRegionsOf(RegionTally part) {
        regions += part.regions;
        offer(part.largest, part.largestSize);
    }

    /** Counts a label that has all its tiles and reaches no side. */
    void addRegion(int label) {
        regions++;
        offer(firstTiles[label], sizes[label]);
    }

    private void offer(int region, int size) {
        if (size > largestSize || (size == largestSize && region < largest)) {
            largest = region;
            largestSize = size;
        }
    }
}
