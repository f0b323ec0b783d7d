package quiver.sight;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * Marks as stale the views that a change of terrain may have altered. When so much changes between two updates that
 * checking has cost about as much as casting every view would, it marks them all and stops checking.
 */
final class TerrainWatch implements TerrainListener {
    /** The effort while every view is known to be stale. */
    static final long ALL_STALE = -1;

    private static final int FREE_CHECKS = 1024;
    private final Terrain terrain;
    private final ViewerTable viewers;
    private final CastAhead ahead;
    private final IntArrayList nearby = new IntArrayList();
    private long checks;
    private long viewsWhenAllStale;

    TerrainWatch(Terrain terrain, ViewerTable viewers, CastAhead ahead) {
        this.terrain = terrain;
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
    public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
        if (before.transparent() == after.transparent()) {
            return;
        }
        ahead.terrainChanged();
        checks = effort();
        if (checks > FREE_CHECKS + viewers.totalBlocks() / 2) {
            terrainReplaced();
        }
        if (checks == ALL_STALE) {
            return;
        }
        int queuedBefore = viewers.queued.size();
        viewers.grid.collectAround(x, y, nearby);
        checks += nearby.size();
        for (int i = 0; i < nearby.size(); i++) {
            int viewer = nearby.getInt(i);
            if (!viewers.isStale(viewer) && dependsOn(viewer, x, y)) {
                viewers.markStale(viewer);
            }
        }
        // The grid lists viewers by how they came to their cells, which must not decide the order of deltas.
        IntArrays.quickSort(viewers.queued.elements(), queuedBefore, viewers.queued.size());
    }

    @Override
    public void terrainReplaced() {
        ahead.terrainChanged();
        for (int viewer = 0; viewer < viewers.capacity(); viewer++) {
            if (viewers.contains(viewer) && viewers.tile(viewer) != Tile.NONE) {
                viewers.markStale(viewer);
            }
        }
        setEffort(ALL_STALE);
    }

    /** A hidden floor that rays graze casts a shadow if it becomes a wall, so looking it up in the view is not enough. */
    private boolean dependsOn(int viewer, int x, int y) {
        int tile = viewers.tile(viewer);
        return tile != Tile.of(x, y)
                && LineOfSight.isWithin(x - Tile.x(tile), y - Tile.y(tile), viewers.reach(viewer))
                && LineOfSight.touches(terrain, Tile.x(tile), Tile.y(tile), x, y);
    }
}
