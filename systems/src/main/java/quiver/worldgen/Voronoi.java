package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Objects;
import quiver.tiles.Tile;

/**
 * Divides a map into regions: each tile belongs to the nearest site, by exact Euclidean distance, and to the first of
 * them in a tie. A region has the number of its site.
 *
 * <p>Building sorts the sites, and is otherwise linear in the area however they lie. Queries take constant time and
 * allocate nothing. Memory is 1.5 bits a tile, 4 bytes for each row of each region, and about 150 bytes a site; a build
 * allocates only when it needs more than any before. Answers change at the next build.
 */
public final class Voronoi {
    /** The region of a tile that is off the map, or of any tile when there is no site. */
    public static final int NONE = -1;

    // A row is stored as runs of one region. A bit marks the first tile of each, so counting bits finds a tile's run.
    private final BitGrid runStarts;
    private final int[] runsBeforeWord;
    private final IntArrayList runRegions;

    private final IntArrayList sites;
    private final NearestSites nearest;
    private final Adjacency adjacency;

    /** A map with no regions yet. */
    public Voronoi(int width, int height) {
        this(width, height, 0, 0);
    }

    Voronoi(int width, int height, int mostSites, int mostRuns) {
        runStarts = new BitGrid(width, height);
        runsBeforeWord = new int[runStarts.words.length];
        runRegions = new IntArrayList(mostRuns);
        sites = new IntArrayList(mostSites);
        nearest = new NearestSites(width, height, mostSites);
        adjacency = new Adjacency(width, mostSites);
    }

    /** Makes a region around each of the points last sampled. */
    public void build(PoissonDisk points) {
        nearest.clear();
        for (int point = 0; point < points.size(); point++) {
            nearest.add(points.tile(point));
        }
        divide();
    }

    /** Makes a region around each {@link Tile}. They must be on the map, and all different. */
    public void build(int... siteTiles) {
        nearest.clear();
        for (int tile : siteTiles) {
            nearest.add(tile);
        }
        divide();
    }

    public int width() {
        return runStarts.width;
    }

    public int height() {
        return runStarts.height;
    }

    /** How many regions there are. */
    public int size() {
        return sites.size();
    }

    /** A region's site, as a {@link Tile}. */
    public int site(int region) {
        return sites.getInt(Objects.checkIndex(region, size()));
    }

    public int regionAt(int x, int y) {
        if (!Tile.isOnMap(x, y, width(), height()) || sites.isEmpty()) {
            return NONE;
        }
        int word = runStarts.wordOf(x, y);
        return runRegions.getInt(runsBeforeWord[word] + Long.bitCount(runStarts.words[word] & BitGrid.westUpTo(x)) - 1);
    }

    /** How many regions share the side of a tile with this one. */
    public int neighbourCount(int region) {
        return adjacency.count(Objects.checkIndex(region, size()));
    }

    /** One of a region's neighbours, which are in ascending order. */
    public int neighbour(int region, int index) {
        return adjacency.get(region, Objects.checkIndex(index, neighbourCount(region)));
    }

    /** Whether a tile shares a side with a tile of another region. The edge of the map is no border. */
    public boolean isBorder(int x, int y) {
        int region = regionAt(x, y);
        return region != NONE
                && (isOther(region, x - 1, y)
                        || isOther(region, x + 1, y)
                        || isOther(region, x, y - 1)
                        || isOther(region, x, y + 1));
    }

    private boolean isOther(int region, int x, int y) {
        int other = regionAt(x, y);
        return other != region && other != NONE;
    }

    private void divide() {
        nearest.begin();
        nearest.copySitesTo(sites);
        runStarts.clear();
        runRegions.clear();
        adjacency.clear();
        for (int y = 0; y < height() && !sites.isEmpty(); y++) {
            int runs = nearest.findRuns(y);
            storeRow(y, runs);
            adjacency.addRow(nearest.regions, nearest.starts, runs);
        }
        adjacency.finish(size());
    }

    private void storeRow(int y, int runs) {
        for (int run = 0; run < runs; run++) {
            runStarts.set(nearest.starts[run], y);
        }
        int before = runRegions.size();
        for (int word = y * runStarts.stride; word < (y + 1) * runStarts.stride; word++) {
            runsBeforeWord[word] = before;
            before += Long.bitCount(runStarts.words[word]);
        }
        runRegions.addElements(runRegions.size(), nearest.regions, 0, runs);
    }
}
