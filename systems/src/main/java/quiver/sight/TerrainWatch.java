package quiver.sight;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import quiver.tiles.Tile;

/**
 * Marks as stale the views that a change of terrain, smoke or opaque entities may have altered. When so much changes between two updates that
 * checking has cost about as much as casting every view would, it marks them all and stops checking.
 */
final class TerrainWatch implements Opacity.Listener {
    /** The effort while every view is known to be stale. */
    static final long ALL_STALE = -1;

    private static final int FREE_CHECKS = 1024;
    private final ViewerTable viewers;
    private final CastAhead ahead;
    private final IntArrayList nearby = new IntArrayList();
    private long checks;
    private long viewsWhenAllStale;

    TerrainWatch(ViewerTable viewers, CastAhead ahead) {
        this.viewers = viewers;
        this.ahead = ahead;
    }

    void makeRoom(int capacity) {
        nearby.ensureCapacity(capacity);
    }

    /** How many viewers have been checked since the last update, or {@link #ALL_STALE}. It decides the order of deltas. */
    long effort() {
        return checks == ALL_STALE && viewers.viewsComputed() != viewsWhenAllStale ? 0 : checks;
    }

    void setEffort(long effort) {
        checks = effort;
        if (effort == ALL_STALE) {
            viewsWhenAllStale = viewers.viewsComputed();
        }
    }

    @Override
    public void tileChanged(int x, int y) {
        check(x, y, viewers.opacity.diagonalGaps() == DiagonalGaps.OPEN);
    }

    @Override
    public void dimmingChanged(int x, int y) {
        check(x, y, false);
    }

    void refilter(int left, int top, int right, int bottom) {
        int queuedBefore = viewers.queued.size();
        viewers.grid.collectAround(left, top, right, bottom, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            int viewer = nearby.getInt(i);
            int x = Tile.x(viewers.tile(viewer));
            int y = Tile.y(viewers.tile(viewer));
            if (viewers.has(viewer, ViewerTable.FILTERED)
                    && reaches(viewer, Math.max(left, Math.min(x, right)), Math.max(top, Math.min(y, bottom)))) {
                viewers.markStale(viewer);
            }
        }
        sortQueueFrom(queuedBefore);
    }

    /** @param byRays whether the tile matters only to the views whose rays touch it */
    private void check(int x, int y, boolean byRays) {
        ahead.discard();
        checks = effort();
        if (checks > FREE_CHECKS + viewers.totalBlocks() / 2) {
            allChanged();
        }
        if (checks == ALL_STALE) {
            return;
        }
        int queuedBefore = viewers.queued.size();
        viewers.grid.collectAround(x, y, nearby);
        checks += nearby.size();
        for (int i = 0; i < nearby.size(); i++) {
            int viewer = nearby.getInt(i);
            if (!viewers.isStale(viewer) && dependsOn(viewer, x, y, byRays)) {
                viewers.markStale(viewer);
            }
        }
        sortQueueFrom(queuedBefore);
    }

    /** The grid lists viewers by how they came to their cells, which must not decide the order of deltas. */
    private void sortQueueFrom(int place) {
        IntArrays.quickSort(viewers.queued.elements(), place, viewers.queued.size());
    }

    @Override
    public void allChanged() {
        ahead.discard();
        for (int viewer = 0; viewer < viewers.capacity(); viewer++) {
            if (viewers.contains(viewer) && viewers.tile(viewer) != Tile.NONE) {
                viewers.markStale(viewer);
            }
        }
        setEffort(ALL_STALE);
    }

    /** A hidden floor that rays graze casts a shadow if it becomes a wall, so looking it up in the view is not enough. */
    private boolean dependsOn(int viewer, int x, int y, boolean byRays) {
        int tile = viewers.tile(viewer);
        if (tile == Tile.of(x, y) || !reaches(viewer, x, y)) {
            return false;
        }
        boolean mayLookThroughItself = viewers.size(viewer) > 1 && !viewers.opacity.isBare();
        return !byRays
                || mayLookThroughItself
                || LineOfSight.touches(viewers.opacity.transparent(), Tile.x(tile), Tile.y(tile), x, y);
    }

    private boolean reaches(int viewer, int x, int y) {
        int tile = viewers.tile(viewer);
        return viewers.range(viewer).contains(x - Tile.x(tile), y - Tile.y(tile), viewers.reach(viewer));
    }
}
