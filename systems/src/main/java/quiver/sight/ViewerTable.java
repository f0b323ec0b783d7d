package quiver.sight;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.internal.collections.Gather;
import quiver.internal.parallel.Guard;
import quiver.internal.storage.IdArrays;
import quiver.internal.storage.RecordTable;
import quiver.parallel.PerWorker;
import quiver.parallel.Workers;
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
    static final int FILTERED = 16;

    // The other bits hold numbers that are 0 for most viewers: the range, 360 - the cone, and the size - 1.
    static final int RANGE = 3 << 8;
    static final int CONE = 511 << 10;
    static final int SIZE = 7 << 19;
    private static final int SHAPED = FILTERED | RANGE | CONE | SIZE;
    private static final int EAST = facingOf(1, 0);

    /** Short views that are worth handing to another thread. */
    private static final int SHORT_GRAIN = 256;

    /** Fewer grains stay with the thread that will read them, since moving them between caches costs what is gained. */
    private static final int LEAST_GRAINS = 8;

    final RecordTable table =
            new RecordTable("Viewers", Sighted.class, SightSystem.class, new IdArrays(), this::contains);
    final Opacity opacity;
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
    private int[] facings = new int[0];
    private ViewFilter filter = (viewer, x, y, view) -> {};
    private int count;
    private long totalBlocks;

    ViewerTable(Opacity opacity, Workers workers) {
        this.opacity = opacity;
        this.workers = workers;
        guard = Guard.of(workers);
        eyes = workers.each(() -> new Eye(opacity));
        ownEye = eyes.get(0);
        grid = new ViewerGrid(opacity.terrain().width(), opacity.terrain().height(), table.arrays);
        table.arrays.add(new int[FIELDS], grown -> fields = grown);
        table.arrays.add(new int[] {EAST}, grown -> facings = grown);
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
        facings[viewer] = EAST;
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

    final Range range(int viewer) {
        return Range.BY_NUMBER.get(number(viewer, RANGE));
    }

    final int cone(int viewer) {
        return Cone.ALL_ROUND - number(viewer, CONE);
    }

    final int size(int viewer) {
        return number(viewer, SIZE) + 1;
    }

    /** A step, with dx in its low half and dy in its high half. */
    final int facing(int viewer) {
        return facings[viewer];
    }

    final void setFacing(int viewer, int facing) {
        facings[viewer] = facing;
    }

    static int facingOf(int dx, int dy) {
        return dy << Short.SIZE | (char) dx;
    }

    static int dxOf(int facing) {
        return (short) facing;
    }

    static int dyOf(int facing) {
        return facing >> Short.SIZE;
    }

    /** The number that these bits of the flags hold. */
    final int number(int viewer, int bits) {
        return (fields[viewer * FIELDS + FLAGS] & bits) >>> Integer.numberOfTrailingZeros(bits);
    }

    final void setNumber(int viewer, int bits, int number) {
        unmark(viewer, bits);
        mark(viewer, number << Integer.numberOfTrailingZeros(bits));
    }

    /** The size is left out, since it follows from the entity. */
    final boolean hasShapeToSave(int viewer) {
        return has(viewer, SHAPED & ~SIZE) || facings[viewer] != EAST;
    }

    /** Whether {@link LineOfSight} agrees with the viewer's view. */
    final boolean agreesWithLines(int viewer) {
        return !has(viewer, opacity.isBare() ? SHAPED & ~SIZE : SHAPED);
    }

    /** Sets what narrows the views of the filtered viewers. Call it before there are any. */
    final void setFilter(ViewFilter filter) {
        this.filter = filter;
    }

    /** Replaces the set with the viewer's view from a {@link Tile}, or from none, and returns it. */
    final TileSet cast(Eye eye, int viewer, int tile, TileSet into) {
        if (tile == Tile.NONE) {
            into.clear();
        } else if (has(viewer, SHAPED)) {
            castShaped(eye, viewer, Tile.x(tile), Tile.y(tile), into);
        } else {
            eye.fieldOfView.cast(Tile.x(tile), Tile.y(tile), reach(viewer), into);
        }
        return into;
    }

    private void castShaped(Eye eye, int viewer, int x, int y, TileSet into) {
        eye.fieldOfView.cast(x, y, reach(viewer), range(viewer), size(viewer), into);
        Cone.narrow(into, x, y, dxOf(facings[viewer]), dyOf(facings[viewer]), cone(viewer));
        if (has(viewer, FILTERED)) {
            filter.narrow(viewer, x, y, into);
        }
    }

    final void castAndStore(int viewer, TileSet view) {
        storeFresh(viewer, cast(ownEye, viewer, tile(viewer), view));
    }

    final void storeFresh(int viewer, TileSet view) {
        ownEye.viewsComputed += tile(viewer) == Tile.NONE ? 0 : 1;
        settledStore().write(slot(viewer), view);
        unmark(viewer, STALE);
    }

    /** The viewer may have moved on since it was listed, but its reach, shape and slot cannot have changed. */
    final void castListed(Eye eye, int viewer, int tile) {
        store.write(slot(viewer), cast(eye, viewer, tile, eye.setFor(reach(viewer))));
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
        Gather gather = eyes.get().gather;
        long sum = 0;
        for (int from = 0; count > 0 && from < size; from += Gather.MOST_ENTITIES) {
            int batch = Math.min(size - from, Gather.MOST_ENTITIES);
            for (int i = 0; i < batch; i++) {
                gather.tiles[i] = slot(viewers[from + i]);
            }
            sum += store.prefetch(gather, batch);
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
