package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import quiver.parallel.Guard;
import quiver.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * Keeps a {@link StepRule} from reading what other threads are moving. It refuses a query of rows that are too far from
 * the member, and gives a member that steps at the same time the tile where it began.
 */
final class CrowdLimits {
    /** Keeps each worker's rows on cache lines of their own. */
    private static final int SPACING = 32;

    private final Guard guard;
    private final MapOrder order;
    private final Piles piles;

    /** For each worker, the first and the last row that it may query. Other threads, which may query none, come first. */
    private final int[] rows;

    private int members;

    /** By entity. Few rules ask where a far entity is, so it is filled on first use. */
    private int[] startTiles = {};

    private volatile boolean hasStartTiles;

    CrowdLimits(Guard guard, int workers, MapOrder order, Piles piles) {
        this.guard = guard;
        this.order = order;
        this.piles = piles;
        rows = new int[slotOf(workers)];
        rows[slotOf(Guard.NO_WORKER)] = Integer.MAX_VALUE;
        rows[slotOf(Guard.NO_WORKER) + 1] = Integer.MIN_VALUE;
    }

    void beginStep(int members) {
        this.members = members;
        piles.limits = this;
    }

    void endStep() {
        piles.limits = null;
        if (hasStartTiles) {
            for (int i = 0; i < members; i++) {
                startTiles[order.entity(i)] = Tile.NONE;
            }
            hasStartTiles = false;
        }
    }

    /** Lets a worker query as far as members in these rows may. */
    void allowFrom(int worker, int top, int bottom) {
        rows[slotOf(worker)] = top - Crowd.FARTHEST_LOOK;
        rows[slotOf(worker) + 1] = bottom + Crowd.FARTHEST_LOOK;
    }

    void checkRows(long top, long bottom) {
        int slot = slotOf(guard.currentWorker());
        if (top < rows[slot] || bottom > rows[slot + 1]) {
            throw tooFar(top < rows[slot] ? top : bottom);
        }
    }

    /** A set's box may be larger than its tiles, so those near its edges are looked at. */
    void checkRows(TileSet set) {
        int slot = slotOf(guard.currentWorker());
        int top = Blocks.of(rows[slot]);
        int bottom = Blocks.of(rows[slot + 1]);
        if (set.minBlockY() >= top && set.maxBlockY() <= bottom) {
            return;
        }
        for (int blockY = set.minBlockY(); blockY <= set.maxBlockY(); blockY++) {
            for (int blockX = set.minBlockX();
                    (blockY < top || blockY > bottom) && blockX <= set.maxBlockX();
                    blockX++) {
                long tiles = set.block(blockX, blockY);
                if (tiles != 0) {
                    throw tooFar(Blocks.tileY(blockY, Long.numberOfTrailingZeros(tiles)));
                }
            }
        }
    }

    /** The tile that the caller is to be told for an entity which is now on this one. */
    int settle(int entity, int tile) {
        int slot = slotOf(guard.currentWorker());
        if (tile == Tile.NONE || (Tile.y(tile) >= rows[slot] && Tile.y(tile) <= rows[slot + 1])) {
            return tile;
        }
        if (!hasStartTiles) {
            fillStartTiles();
        }
        int start = startTiles[entity];
        int bandsApart = Crowd.bandOf(Tile.y(start)) - Crowd.bandOf(rows[slot] + Crowd.FARTHEST_LOOK);
        return start != Tile.NONE && bandsApart != 0 && bandsApart % 2 == 0 ? start : tile;
    }

    private synchronized void fillStartTiles() {
        if (!hasStartTiles) {
            int covered = startTiles.length;
            startTiles = IntArrays.ensureCapacity(startTiles, piles.capacity());
            Arrays.fill(startTiles, covered, startTiles.length, Tile.NONE);
            for (int i = 0; i < members; i++) {
                startTiles[order.entity(i)] = order.tile(i);
            }
            hasStartTiles = true;
        }
    }

    private IllegalStateException tooFar(long row) {
        int worker = guard.currentWorker();
        if (worker == Guard.NO_WORKER) {
            return Guard.refusalOfIntruder("query the tile index while a crowd steps");
        }
        return new IllegalStateException("A crowd's rule cannot query row " + row + " for a member in row "
                + (rows[slotOf(worker)] + Crowd.FARTHEST_LOOK) + ": beyond " + Crowd.FARTHEST_LOOK
                + " rows, other threads may be moving entities. Look that far before step(), and keep the answer"
                + " in a column.");
    }

    private static int slotOf(int worker) {
        return (worker + 1) * SPACING;
    }
}
