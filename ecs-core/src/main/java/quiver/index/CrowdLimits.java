package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import quiver.internal.parallel.Guard;
import quiver.internal.tiles.Blocks;
import quiver.parallel.PerWorker;
import quiver.parallel.Workers;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * Keeps a {@link StepRule} from reading what other threads are moving. It refuses a query of rows that are too far from
 * the member, and gives a member that steps at the same time the tile where it began.
 */
final class CrowdLimits {
    /** The rows that one thread may query. One that steps no member may query none. */
    static final class Rows {
        private int top = Integer.MAX_VALUE;
        private int bottom = Integer.MIN_VALUE;

        /** As far as members in these rows may look. */
        void allowFrom(int first, int last) {
            top = first - Crowd.FARTHEST_LOOK;
            bottom = last + Crowd.FARTHEST_LOOK;
        }

        private int memberRow() {
            return top + Crowd.FARTHEST_LOOK;
        }
    }

    private final MapOrder order;
    private final Piles piles;
    private final PerWorker<Rows> rows;

    // Every query of a rule comes here, so the thread that calls step() finds its rows without a look-up.
    private final Rows callersRows;
    private long caller;

    private int members;

    /** By entity. Few rules ask where a far entity is, so it is filled on first use. */
    private int[] startTiles = {};

    private volatile boolean hasStartTiles;

    CrowdLimits(Workers workers, MapOrder order, Piles piles) {
        this.order = order;
        this.piles = piles;
        rows = workers.each(Rows::new);
        callersRows = rows.get(0);
    }

    void beginStep(int members) {
        this.members = members;
        caller = Thread.currentThread().getId();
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

    Rows rowsOf(int worker) {
        return rows.get(worker);
    }

    void checkRows(long top, long bottom) {
        Rows allowed = allowed();
        if (top < allowed.top || bottom > allowed.bottom) {
            throw tooFar(top < allowed.top ? top : bottom);
        }
    }

    /** A set's box may be larger than its tiles, so those near its edges are looked at. */
    void checkRows(TileSet set) {
        Rows allowed = allowed();
        int top = Blocks.of(allowed.top);
        int bottom = Blocks.of(allowed.bottom);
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

    /** The tile to report to the caller for an entity which is now on this one. */
    int settle(int entity, int tile) {
        Rows allowed = allowed();
        if (tile == Tile.NONE || (Tile.y(tile) >= allowed.top && Tile.y(tile) <= allowed.bottom)) {
            return tile;
        }
        if (!hasStartTiles) {
            fillStartTiles();
        }
        int start = startTiles[entity];
        int bandsApart = Crowd.bandOf(Tile.y(start)) - Crowd.bandOf(allowed.memberRow());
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
        if (piles.guard.currentWorker() == Guard.NO_WORKER) {
            return Guard.refusalOfIntruder("query the tile index while a crowd steps");
        }
        return new IllegalStateException("A crowd's rule cannot query row " + row + " for a member in row "
                + allowed().memberRow() + ": beyond " + Crowd.FARTHEST_LOOK
                + " rows, other threads may be moving entities. Look that far before step(), and keep the answer"
                + " in a column.");
    }

    private Rows allowed() {
        return Thread.currentThread().getId() == caller ? callersRows : rows.get();
    }
}
