package quiver.sight;

import it.unimi.dsi.fastutil.longs.LongArrays;
import quiver.internal.tiles.PackedSets;
import quiver.parallel.RangeTask;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * Views cast in parallel for the next viewers in the queue, whose deltas must then be published one by one. A subscriber
 * may change anything meanwhile, so a view is handed over only if it is still the one that would be cast.
 */
final class CastAhead implements RangeTask {
    private static final int MOST_VIEWS = 4096;
    private static final int LEAST_ROOM = MOST_VIEWS * (1 + ShortSight.SPAN * ShortSight.SPAN);

    private final ViewerTable viewers;
    private final int[] tiles;
    private final int[] reaches;
    private final int[] offsets;
    private long[] packed = {};

    // The places in the queue that are covered.
    private int first;
    private int end;

    CastAhead(ViewerTable viewers) {
        this.viewers = viewers;
        int most = viewers.workers.count() > 1 ? MOST_VIEWS : 0;
        tiles = new int[most];
        reaches = new int[most];
        offsets = new int[most];
    }

    /** Every worker can then have a view of this many blocks. */
    void makeRoom(int blocks) {
        if (tiles.length > 0) {
            packed = LongArrays.ensureCapacity(packed, Math.max(LEAST_ROOM, viewers.workers.count() * (1 + blocks)));
        }
    }

    /** Casts ahead from this place in the queue, unless it is covered or too little is left to share. */
    void cover(int place) {
        int left = viewers.queued.size() - place;
        if (place < end || tiles.length == 0 || left <= viewers.grainFor(left)) {
            return;
        }
        int size = 0;
        for (int used = 0; size < tiles.length && place + size < viewers.queued.size(); size++) {
            int viewer = viewers.queued.getInt(place + size);
            boolean wanted = viewers.needsCasting(viewer) && !viewers.has(viewer, ViewerTable.FILTERED);
            tiles[size] = wanted ? viewers.tile(viewer) : Tile.NONE;
            reaches[size] = viewers.reach(viewer);
            offsets[size] = used;
            used += wanted ? 1 + viewers.blocksFor(reaches[size]) : 0;
            if (used > packed.length) {
                break;
            }
        }
        first = place;
        end = place + size;
        viewers.workers.run(size, viewers.grainFor(left), this);
    }

    /** Replaces the set with the view for this place in the queue, if there is one from this tile and of this reach. */
    boolean take(int place, int tile, int reach, TileSet into) {
        int index = place - first;
        if (index < 0 || place >= end || tile == Tile.NONE || tiles[index] != tile || reaches[index] != reach) {
            return false;
        }
        PackedSets.unpack(packed, offsets[index], into);
        return true;
    }

    /** The places stay covered, or a subscriber that keeps changing the terrain would have them cast again and again. */
    void discard() {
        first = end;
    }

    void queueEmptied() {
        first = 0;
        end = 0;
    }

    @Override
    public void run(int worker, int from, int to) {
        Eye eye = viewers.eyes.get(worker);
        for (int i = from; i < to; i++) {
            if (tiles[i] != Tile.NONE) {
                int viewer = viewers.queued.getInt(first + i);
                PackedSets.pack(viewers.cast(eye, viewer, tiles[i], eye.setFor(reaches[i])), packed, offsets[i]);
            }
        }
    }
}
