package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import quiver.tiles.Tile;

/**
 * Finds the nearest site to each tile, a row at a time from the top.
 *
 * <p>Of the sites in one column, only the one nearest to the row matters. Of two in different columns, the eastern one
 * wins from some tile onwards. So one pass from west to east, with a stack of the winners so far, gives the row's runs.
 */
final class NearestSites {
    private static final int NO_ROW = 4 * Tile.MAX_SIDE;

    /** The runs of the last row: the region of each, and its first x. One more start closes the last run. */
    final int[] regions;

    final int[] starts;

    private final int width;
    private final int height;
    private final IntArrayList tiles;

    /** Each site's x, y and number, from the high bits down, so that they sort by column and then by row. */
    private final LongArrayList sorted;

    // For each column: its current site in the sorted list, that site's y, and the row at which the next takes over.
    private final int[] current;
    private final int[] currentY;
    private final int[] handoverY;

    /** No tile of the coming row is further than this from a site. */
    private int reach;

    NearestSites(int width, int height, int mostSites) {
        this.width = width;
        this.height = height;
        tiles = new IntArrayList(mostSites);
        sorted = new LongArrayList(mostSites);
        regions = new int[width];
        starts = new int[width + 1];
        current = new int[width];
        currentY = new int[width];
        handoverY = new int[width];
    }

    void clear() {
        tiles.clear();
        sorted.clear();
    }

    void add(int tile) {
        Tile.checkOnMap(Tile.x(tile), Tile.y(tile), width, height);
        sorted.add((long) Tile.x(tile) << 48 | (long) Tile.y(tile) << 32 | tiles.size());
        tiles.add(tile);
    }

    /** Gets ready for the top row. */
    void begin() {
        LongArrays.quickSort(sorted.elements(), 0, sorted.size());
        checkAllDiffer();
        Arrays.fill(currentY, NO_ROW);
        Arrays.fill(handoverY, NO_ROW);
        for (int i = 0; i < sorted.size(); i++) {
            if (currentY[Tile.x(tileAt(i))] == NO_ROW) {
                makeCurrent(i);
            }
        }
        reach = height;
    }

    void copySitesTo(IntArrayList copy) {
        copy.clear();
        copy.addElements(0, tiles.elements(), 0, tiles.size());
    }

    /** Fills {@link #regions} and {@link #starts}, and returns the number of runs. */
    int findRuns(int y) {
        int runs = 0;
        for (int x = 0; x < width; x++) {
            if (y == handoverY[x]) {
                makeCurrent(current[x] + 1);
            }
            if (Math.abs(currentY[x] - y) <= reach) {
                runs = challenge(siteAt(current[x]), y, runs);
            }
        }
        starts[runs] = width;
        int furthest = 0;
        for (int run = 0; run < runs; run++) {
            furthest = Math.max(furthest, squaredDistance(regions[run], starts[run], y));
            furthest = Math.max(furthest, squaredDistance(regions[run], starts[run + 1] - 1, y));
        }
        reach = (int) Math.sqrt(furthest) + 1;
        return runs;
    }

    private void checkAllDiffer() {
        for (int i = 1; i < sorted.size(); i++) {
            int tile = tileAt(i);
            if (tile == tileAt(i - 1)) {
                throw new IllegalArgumentException("Sites " + siteAt(i - 1) + " and " + siteAt(i) + " are both at "
                        + Tile.x(tile) + "," + Tile.y(tile) + ". Give each a tile of its own.");
            }
        }
    }

    private int challenge(int site, int y, int runs) {
        int start = 0;
        for (; runs > 0; runs--, start = 0) {
            int rival = regions[runs - 1];
            int gap = Tile.x(tiles.getInt(site)) - Tile.x(tiles.getInt(rival));
            start = firstWin(site < rival, squaredDistance(site, 0, y) - squaredDistance(rival, 0, y), gap);
            if (start > starts[runs - 1]) {
                break;
            }
        }
        if (start >= width) {
            return runs;
        }
        regions[runs] = site;
        starts[runs] = start;
        return runs + 1;
    }

    private void makeCurrent(int index) {
        int x = Tile.x(tileAt(index));
        int y = Tile.y(tileAt(index));
        current[x] = index;
        currentY[x] = y;
        handoverY[x] = NO_ROW;
        if (index + 1 < sorted.size() && Tile.x(tileAt(index + 1)) == x) {
            int nextY = Tile.y(tileAt(index + 1));
            handoverY[x] = firstWin(siteAt(index + 1) < siteAt(index), nextY * nextY - y * y, nextY - y);
        }
    }

    /**
     * Where along an axis a site first beats a rival that lies {@code gap} before it. Its offset, the difference of
     * their squared distances at 0, falls by twice the gap with each tile.
     */
    private static int firstWin(boolean winsTies, int offset, int gap) {
        return Math.floorDiv(winsTies ? offset - 1 : offset, 2 * gap) + 1;
    }

    private int squaredDistance(int site, int x, int y) {
        int tile = tiles.getInt(site);
        int dx = Tile.x(tile) - x;
        int dy = Tile.y(tile) - y;
        return dx * dx + dy * dy;
    }

    private int siteAt(int index) {
        return (int) sorted.getLong(index);
    }

    private int tileAt(int index) {
        return tiles.getInt(siteAt(index));
    }
}
