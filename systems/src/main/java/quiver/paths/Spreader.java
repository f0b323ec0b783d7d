package quiver.paths;

import static quiver.paths.FieldWindow.lower;
import static quiver.paths.FieldWindow.oneIfLess;
import static quiver.paths.Frontier.cellOf;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;

/**
 * Lowers the values of a field outwards from seeds, by Dijkstra's method, for any moves and costs. A ring is as wide as
 * the cheapest step, so its tiles cannot lower each other. As in a {@link Wavefront}, no loop branches on a tile.
 */
final class Spreader {
    private static final int COST_SHIFT = Directions.COUNT;
    private static final int FIRST_SEEDS = 16;

    private final WalkMap map;
    private final FieldWindow window;
    private final @Nullable PortalList arriving;
    private final boolean loadsBeyondPortals;
    private final Frontier frontier = new Frontier();

    /** Entries as the frontier has them, which sort by value. */
    private final LongArrayList seeds = new LongArrayList(FIRST_SEEDS);

    /** First the entries of a ring. Then its steps yet to take, as {@code cell << 32 | tile cost << 9 | directions}. */
    private long[] ring = {};

    private int farthest;

    private Spreader(WalkMap map, FieldWindow window, boolean loadsBeyondPortals) {
        this.map = map;
        this.window = window;
        this.loadsBeyondPortals = loadsBeyondPortals;
        arriving = map.portals == null ? null : map.portals.arriving;
    }

    /** Loads the tiles that it finds at the other end of a portal. If the rule has portals, the window must cover the map. */
    static Spreader loadingAsNeeded(WalkMap map, FieldWindow window) {
        return new Spreader(map, window, true);
    }

    static Spreader withinLoadedTiles(WalkMap map, FieldWindow window) {
        return new Spreader(map, window, false);
    }

    /** Makes room for rings of this many tiles. */
    void reserve(int tiles) {
        ring = LongArrays.ensureCapacity(ring, tiles, 0);
        frontier.clear();
        frontier.withRoomFor(tiles);
    }

    void seed(int x, int y, int value) {
        seeds.add(Frontier.entry(value, window.index(x, y)));
    }

    /** Seeds the entrances of the portals that end on a reached tile of these rows, and returns whether there are any. */
    boolean seedThroughPortals(int minY, int maxY, int limit) {
        if (arriving == null) {
            return false;
        }
        int end = arriving.countAbove(Math.min(maxY + 1, map.terrain().height()));
        for (int portal = arriving.countAbove(Math.max(minY, 0)); portal < end; portal++) {
            int atExit = window.getOrWall(arriving.near(portal));
            int value = atExit + FieldWindow.STRAIGHT * arriving.cost(portal);
            int entrance = arriving.far(portal);
            if (FieldWindow.isReached(atExit) && lowersEntrance(entrance, value, limit)) {
                seed(Tile.x(entrance), Tile.y(entrance), value);
            }
        }
        return !seeds.isEmpty();
    }

    /** No tile that the last spread reached, if it finished, is more steps than this from a value of 0. */
    int farthest() {
        return farthest;
    }

    /** Spreads from the seeds to values up to the limit, and forgets them. */
    void spread(int limit) {
        trySpread(limit, Long.MAX_VALUE);
    }

    /** Spreads likewise, but returns false and leaves the field half done if that takes more tiles than allowed. */
    boolean trySpread(int limit, long allowance) {
        LongArrays.quickSort(seeds.elements(), 0, seeds.size());
        int step = FieldWindow.STRAIGHT * (arriving == null ? map.costs().least() : 1);
        int edge = 0;
        int planted = 0;
        frontier.clear();
        while (allowance >= 0) {
            int lowest = Math.min(frontier.lowest(step), seedValue(planted));
            if (lowest > limit) {
                break;
            }
            edge = lowest + step;
            for (; seedValue(planted) < Math.min(edge, limit + 1); planted++) {
                plant(seeds.getLong(planted));
            }
            ring = LongArrays.grow(ring, frontier.size(), 0);
            int size = dropOutOfDate(frontier.take(edge, ring));
            allowance -= size;
            if (arriving != null) {
                crossPortals(arriving, size, limit);
            }
            for (int left = chooseSteps(size, limit); left > 0; ) {
                left = takeOneStepEach(left);
            }
        }
        seeds.clear();
        farthest = allowance >= 0 && arriving == null ? edge / FieldWindow.STRAIGHT : Tile.MAX_SIDE;
        return allowance >= 0;
    }

    private int seedValue(int index) {
        return index < seeds.size() ? Frontier.valueOf(seeds.getLong(index)) : FieldWindow.UNREACHED;
    }

    private void plant(long seed) {
        frontier.withRoomFor(1)[frontier.size()] = seed;
        frontier.setSize(frontier.size() + lower(window.cells(), cellOf(seed), Frontier.valueOf(seed)));
    }

    private int dropOutOfDate(int size) {
        int[] cells = window.cells();
        long[] list = ring;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long entry = list[i];
            list[kept] = entry;
            kept += 1 - oneIfLess(cells[cellOf(entry)], Frontier.valueOf(entry));
        }
        return kept;
    }

    private void crossPortals(PortalList portals, int size, int limit) {
        for (int i = 0; i < size; i++) {
            int exit = Tile.of(window.x(cellOf(ring[i])), window.y(cellOf(ring[i])));
            for (int portal = portals.first(exit); portal != PortalList.NONE; portal = portals.next(portal)) {
                int value = Frontier.valueOf(ring[i]) + FieldWindow.STRAIGHT * portals.cost(portal);
                int entrance = portals.far(portal);
                if (lowersEntrance(entrance, value, limit)) {
                    plant(Frontier.entry(value, window.index(Tile.x(entrance), Tile.y(entrance))));
                }
            }
        }
    }

    /** It loads even a walled-up entrance, so that a repair notices when that opens. */
    private boolean lowersEntrance(int entrance, int value, int limit) {
        if (value > limit) {
            return false;
        }
        if (loadsBeyondPortals) {
            window.loadAround(entrance, 0);
        }
        boolean lowers = value < window.getOrWall(entrance);
        if (lowers && loadsBeyondPortals) {
            window.loadAround(entrance, limit - value);
        }
        return lowers;
    }

    /** Finds the neighbours that each tile of the ring lowers, and returns how many tiles have any. */
    private int chooseSteps(int size, int limit) {
        long[] list = ring;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int cell = cellOf(list[i]);
            // Walkers come the other way, so this is the tile they pay for.
            int tileCost =
                    map.costs().isUniform() ? map.costs().least() : map.costs().at(window.x(cell), window.y(cell));
            int straight = Frontier.valueOf(list[i]) + FieldWindow.STRAIGHT * tileCost;
            int diagonal = Frontier.valueOf(list[i]) + window.diagonal * tileCost;
            int tooFar = -oneIfLess(limit, straight) | (-oneIfLess(limit, diagonal) & Directions.DIAGONALS);
            int steps =
                    map.stepsAmong(window.neighbours(cell)) & window.aboveAround(cell, straight, diagonal) & ~tooFar;
            list[kept] = (long) cell << Integer.SIZE | tileCost << COST_SHIFT | steps;
            kept += oneIfLess(0, steps);
        }
        return kept;
    }

    /** Returns how many tiles have yet another step to take. */
    private int takeOneStepEach(int size) {
        int[] cells = window.cells();
        int[] offsets = window.offsets();
        long[] list = ring;
        long[] to = frontier.withRoomFor(size);
        int count = frontier.size();
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long steps = list[i];
            int direction = Directions.first((int) steps);
            int cell = (int) (steps >>> Integer.SIZE);
            int value = cells[cell] + window.stepCost(direction, (int) steps >> COST_SHIFT);
            to[count] = Frontier.entry(value, cell + offsets[direction]);
            count += lower(cells, cell + offsets[direction], value);
            steps &= steps - 1;
            list[kept] = steps;
            kept += oneIfLess(0, (int) steps & (Directions.SETS - 1));
        }
        frontier.setSize(count);
        return kept;
    }
}
