package quiver.sight;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.internal.parallel.Guard;
import quiver.internal.storage.IdArrays;
import quiver.internal.storage.RecordTable;
import quiver.parallel.PerWorker;
import quiver.parallel.Workers;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefetcher;

/**
 * What some {@link Viewers} store: the numbers and the view of each, and the queue of those whose views have gone stale.
 * They extend it rather than hold one, which spares every step a load.
 */
abstract class ViewerTable {
    // A viewer's fields lie side by side, so that a step reads one cache line.
    private static final int TILE = 0;
    private static final int REACH = 1;
    private static final int SLOT = 2;
    private static final int FLAGS = 3;
    private static final int FIELDS = 4;

    private static final int PRESENT = 1;
    static final int STALE = 2;
    static final int QUEUED = 4;
    static final int IN_A_PARTY = 8;

    /** Short views that are worth handing to another thread. */
    private static final int SHORT_GRAIN = 256;

    /** Fewer grains stay with the thread that will read them, since moving them between caches costs what is gained. */
    private static final int LEAST_GRAINS = 8;

    final RecordTable table =
            new RecordTable("Viewers", Sighted.class, SightSystem.class, new IdArrays(), this::contains);
    final Workers workers;
    final Guard guard;
    final PerWorker<Eye> eyes;
    final Eye ownEye;
    final ViewerGrid grid;
    final IntArrayList queued = new IntArrayList();
    int dequeued;

    /** {@link BackgroundCasts} may be writing it on other threads, so all else reaches it through {@link #settledStore}. */
    private final ViewStore store = new ViewStore();

    private int[] fields = new int[0];
    private int count;
    private long totalBlocks;

    ViewerTable(Terrain terrain, Workers workers) {
        this.workers = workers;
        guard = Guard.of(workers);
        eyes = workers.each(() -> new Eye(terrain));
        ownEye = eyes.get(0);
        grid = new ViewerGrid(terrain.width(), terrain.height(), table.arrays);
        table.arrays.add(new int[FIELDS], grown -> fields = grown);
    }

    public final boolean contains(int viewer) {
        return viewer >= 0 && viewer < capacity() && has(viewer, PRESENT);
    }

    public final int count() {
        return count;
    }

    /** How many views have been cast and stored. */
    public final long viewsComputed() {
        long views = 0;
        for (int worker = 0; worker < eyes.size(); worker++) {
            views += eyes.get(worker).viewsComputed;
        }
        return views;
    }

    final int capacity() {
        return fields.length / FIELDS;
    }

    /** Makes room for more views, given how many will have each reach. */
    final void reserveViews(Int2IntMap countByReach) {
        settledStore()
                .reserve(countByReach.int2IntEntrySet().stream()
                        .mapToLong(each -> ViewStore.lengthOf(each.getIntValue(), blocksFor(each.getIntKey())))
                        .sum());
    }

    /** Adds a viewer that is off the map. */
    final void enter(int viewer, int reach) {
        giveSlot(viewer, reach);
        setTile(viewer, Tile.NONE);
        mark(viewer, PRESENT);
        count++;
        table.updateMarker(viewer);
    }

    /** Drops a viewer that is off the map. Its number keeps any place that it has in the queue. */
    final void leave(int viewer) {
        freeSlot(slot(viewer), reach(viewer));
        unmark(viewer, ~QUEUED);
        count--;
        table.updateMarker(viewer);
    }

    /** Leaves it with an empty view. */
    final void setReach(int viewer, int reach) {
        int oldSlot = slot(viewer);
        int oldReach = reach(viewer);
        giveSlot(viewer, reach);
        freeSlot(oldSlot, oldReach);
        grid.move(viewer, oldReach, tile(viewer), Tile.NONE);
        grid.move(viewer, reach, Tile.NONE, tile(viewer));
    }

    final void place(int viewer, int tile) {
        if (tile(viewer) != tile) {
            grid.move(viewer, reach(viewer), tile(viewer), tile);
            setTile(viewer, tile);
            markStale(viewer);
        }
    }

    /** Leaves the grid and the queue to the caller. */
    final void setTile(int viewer, int tile) {
        fields[viewer * FIELDS + TILE] = tile;
    }

    final int tile(int viewer) {
        return fields[viewer * FIELDS + TILE];
    }

    final int reach(int viewer) {
        return fields[viewer * FIELDS + REACH];
    }

    final int blocksFor(int reach) {
        return ownEye.fieldOfView.blocksWide(reach) * ownEye.fieldOfView.blocksHigh(reach);
    }

    /** The room that all views have together, which is a fair measure of the work of casting them. */
    final long totalBlocks() {
        return totalBlocks;
    }

    /** How many of so many views are worth handing to another thread, going by their mean size. It may be all. */
    final int grainFor(int views) {
        long shortBlocks = (long) count * ShortSight.SPAN * ShortSight.SPAN;
        int grain = totalBlocks < 2 * shortBlocks || count == 0
                ? SHORT_GRAIN
                : (int) Math.max(1, SHORT_GRAIN / 4 * shortBlocks / totalBlocks);
        return grain == 1 || views > LEAST_GRAINS * grain ? grain : Math.max(1, views);
    }

    final void castAndStore(int viewer, TileSet view) {
        storeFresh(viewer, ownEye.cast(tile(viewer), reach(viewer), view));
    }

    final void storeFresh(int viewer, TileSet view) {
        ownEye.viewsComputed += tile(viewer) == Tile.NONE ? 0 : 1;
        settledStore().write(slot(viewer), view);
        unmark(viewer, STALE);
    }

    /** The viewer may have moved on since it was listed, but its reach and slot cannot have changed. */
    final void castListed(Eye eye, int viewer, int tile) {
        store.write(slot(viewer), eye.cast(tile, reach(viewer), eye.setFor(reach(viewer))));
    }

    final void storeStale(int viewer, TileSet view) {
        settledStore().write(slot(viewer), view);
        markStale(viewer);
    }

    final TileSet readStored(int viewer, TileSet into) {
        settledStore().read(slot(viewer), into);
        return into;
    }

    final boolean storedContains(int viewer, int x, int y) {
        return settledStore().contains(slot(viewer), x, y);
    }

    /** Reads what moving these viewers needs. Their numbers must be below the capacity. */
    final long prefetchPlaces(int[] viewers, int size) {
        long sum = 0;
        for (int i = 0; i < size; i++) {
            sum += tile(viewers[i]) + fields[viewers[i] * FIELDS + FLAGS];
        }
        return sum;
    }

    /** Reads their stored views. A number that is no viewer has a former slot, or 0. */
    final long prefetchViews(int[] viewers, int size) {
        long sum = prefetchPlaces(viewers, size);
        for (int i = 0; count > 0 && i < size; i++) {
            sum += store.prefetch(slot(viewers[i]));
        }
        return sum;
    }

    /** In a large crowd, reads the views of a batch from the queue. */
    final void prefetchQueued(int from) {
        if (count > Prefetcher.ENTITIES_IN_CACHE) {
            int size = Math.min(Prefetcher.BATCH, queued.size() - from);
            queued.getElements(from, ownEye.batch, 0, size);
            ownEye.prefetched = prefetchViews(ownEye.batch, size);
        }
    }

    final boolean has(int viewer, int flag) {
        return (fields[viewer * FIELDS + FLAGS] & flag) != 0;
    }

    final void mark(int viewer, int flags) {
        fields[viewer * FIELDS + FLAGS] |= flags;
    }

    final void unmark(int viewer, int flags) {
        fields[viewer * FIELDS + FLAGS] &= ~flags;
    }

    final boolean isStale(int viewer) {
        return has(viewer, STALE);
    }

    final boolean needsCasting(int viewer) {
        return contains(viewer) && isStale(viewer);
    }

    final void markStale(int viewer) {
        enqueue(viewer);
        mark(viewer, STALE);
    }

    final void checkPresent(int viewer) {
        if (!contains(viewer)) {
            throw new IllegalArgumentException(viewer + " is not a viewer. Add it with a radius first.");
        }
    }

    /** The order in which stale views will be cast. A number keeps its place even if its view has been cast since. */
    final int[] queue() {
        return queued.subList(dequeued, queued.size()).toIntArray();
    }

    final void enqueue(int viewer) {
        if (viewer < capacity() && !has(viewer, QUEUED)) {
            queued.add(viewer);
            mark(viewer, QUEUED);
        }
    }

    private ViewStore settledStore() {
        workers.finish();
        return store;
    }

    private int slot(int viewer) {
        return fields[viewer * FIELDS + SLOT];
    }

    private void giveSlot(int viewer, int reach) {
        fields[viewer * FIELDS + SLOT] = settledStore().allocate(blocksFor(reach));
        fields[viewer * FIELDS + REACH] = reach;
        totalBlocks += blocksFor(reach);
    }

    private void freeSlot(int slot, int reach) {
        settledStore().free(slot, blocksFor(reach));
        totalBlocks -= blocksFor(reach);
    }
}
