package quiver.sight;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import quiver.events.EventChannel;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefetcher;

/**
 * Any number of viewers on one terrain, each with a view that is never out of date. It needs no world; {@link
 * SightSystem} ties it to one.
 *
 * <pre>{@code
 * Viewers viewers = new Viewers(terrain);
 * viewers.add(hero, 8);
 * viewers.moveTo(hero, x, y);
 * boolean spotted = viewers.sees(hero, doorX, doorY);
 * }</pre>
 *
 * <p>A view goes stale when its viewer moves or a tile that its rays touch changes transparency. It is cast again when
 * it is next read, or by {@link #update}, and the change is published then. Idle viewers cost no time.
 *
 * <p>A viewer is a number of the caller's choosing, such as an entity id. Memory is 32 bytes for every number up to the
 * greatest, plus a view that follows the radius: 80 bytes up to radius 8. Nothing allocates once the population has
 * peaked. A subscriber may call any method; the deltas that it causes are delivered after the current one.
 */
public final class Viewers extends ViewerTable implements AutoCloseable {
    private static final int MAX_VIEWER = (1 << 28) - 1;

    private final Terrain terrain;
    private final FieldOfView fieldOfView;
    private final ViewerGrid grid;
    private final ViewStore store = new ViewStore();
    private final Outbox outbox = new Outbox();
    private final EventChannel<ViewDelta> changes;
    private final List<Party> parties = new ArrayList<>();
    private final TerrainListener terrainListener = new Follower();
    private final IntArrayList nearby = new IntArrayList();
    private final TileSet before = new TileSet();
    private final TileSet after = new TileSet();
    private int greatestReach;
    private long viewsComputed;
    private final int[] batch = new int[Prefetcher.BATCH];

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private long prefetched;

    private final class Follower implements TerrainListener {
        @Override
        public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
            if (before.transparent() != after.transparent()) {
                markStaleAround(x, y);
            }
        }

        @Override
        public void terrainReplaced() {
            for (int viewer = 0; viewer < fields.length / FIELDS; viewer++) {
                if (has(viewer, PRESENT) && fields[viewer * FIELDS + TILE] != Tile.NONE) {
                    markStale(viewer);
                }
            }
        }
    }

    public Viewers(Terrain terrain) {
        this(terrain, new EventChannel<>(ViewDelta::new));
    }

    Viewers(Terrain terrain, EventChannel<ViewDelta> changes) {
        this.changes = changes;
        this.terrain = terrain;
        fieldOfView = new FieldOfView(terrain);
        grid = new ViewerGrid(terrain.width(), terrain.height());
        terrain.addListener(terrainListener);
    }

    /**
     * Adds a viewer, which is off the map until it is moved, or changes the radius of one that is already here.
     *
     * @param radius 0 or more, or {@link FieldOfView#UNLIMITED}
     */
    public void add(int viewer, int radius) {
        if (viewer < 0 || viewer > MAX_VIEWER) {
            throw new IllegalArgumentException(
                    "A viewer's number must be from 0 to " + MAX_VIEWER + ", not " + viewer + ".");
        }
        int reach = fieldOfView.reach(radius);
        if (contains(viewer)) {
            changeReach(viewer, reach);
            return;
        }
        if (viewer >= fields.length / FIELDS) {
            coverNumbers(HashCommon.nextPowerOfTwo(viewer + 1));
        }
        int at = viewer * FIELDS;
        fields[at + SLOT] = allocateSlot(reach);
        fields[at + TILE] = Tile.NONE;
        fields[at + REACH] = reach;
        fields[at + FLAGS] |= PRESENT;
        count++;
    }

    /** Removes a viewer, if it is one, from here and from its parties. Its last delta has all of its view leave. */
    public void remove(int viewer) {
        if (!contains(viewer)) {
            return;
        }
        int at = viewer * FIELDS;
        place(viewer, Tile.NONE);
        recast(viewer, after);
        for (int i = 0; has(viewer, JOINED_A_PARTY) && i < parties.size(); i++) {
            parties.get(i).forget(viewer);
        }
        store.free(fields[at + SLOT], blocksFor(fields[at + REACH]));
        fields[at + FLAGS] &= QUEUED;
        count--;
        outbox.deliver();
    }

    /** Puts a viewer on a tile of the map, however far from its last one. */
    public void moveTo(int viewer, int x, int y) {
        checkPresent(viewer);
        Tile.checkOnMap(x, y, terrain.width(), terrain.height());
        place(viewer, Tile.of(x, y));
    }

    /** Takes a viewer off the map, where it sees nothing, until it is moved again. */
    public void lift(int viewer) {
        checkPresent(viewer);
        place(viewer, Tile.NONE);
    }

    /** Replaces the set with a copy of the view, and returns it. A number that is not a viewer sees nothing. */
    public TileSet view(int viewer, TileSet into) {
        if (contains(viewer) && has(viewer, STALE) && !isWatched(viewer)) {
            recast(viewer, into);
        } else if (refresh(viewer)) {
            read(viewer, into);
        } else {
            into.clear();
        }
        return into;
    }

    /** Whether the tile is in the viewer's view. */
    public boolean sees(int viewer, int x, int y) {
        return refresh(viewer) && store.contains(fields[viewer * FIELDS + SLOT], x, y);
    }

    /** Casts every stale view and publishes the changes. Call it once a frame if anything subscribes. */
    public void update() {
        while (dequeued < queued.size()) {
            if (dequeued % batch.length == 0 && count > Prefetcher.ENTITIES_IN_CACHE) {
                int size = Math.min(batch.length, queued.size() - dequeued);
                queued.getElements(dequeued, batch, 0, size);
                prefetched = prefetchViews(batch, size);
            }
            int viewer = queued.getInt(dequeued++);
            fields[viewer * FIELDS + FLAGS] &= ~QUEUED;
            refresh(viewer);
        }
        queued.clear();
        dequeued = 0;
    }

    /** Every viewer's deltas, except empty ones. To pay only for the deltas of a few, put those in a party. */
    public EventChannel<ViewDelta> changes() {
        return changes;
    }

    /** An empty party, which lasts until it is closed. */
    public Party newParty() {
        Party party = new Party(this, outbox, terrain.width(), terrain.height());
        parties.add(party);
        return party;
    }

    /** How many views have been cast. */
    public long viewsComputed() {
        return viewsComputed;
    }

    /** Stops following the terrain, so that the terrain no longer keeps these viewers in memory. */
    @Override
    public void close() {
        terrain.removeListener(terrainListener);
    }

    /** Reads their stored views. A number that is no viewer has a former slot, or 0. */
    long prefetchViews(int[] viewers, int size) {
        long sum = prefetchPlaces(viewers, size);
        for (int i = 0; count > 0 && i < size; i++) {
            sum += store.prefetch(fields[viewers[i] * FIELDS + SLOT]);
        }
        return sum;
    }

    void makeRoomForRadius(TileSet view, int radius) {
        makeRoomIn(view, fieldOfView.reach(radius));
    }

    /** Makes room for viewers with numbers below this one. */
    void coverNumbers(int capacity) {
        if (capacity > fields.length / FIELDS) {
            fields = Arrays.copyOf(fields, capacity * FIELDS);
            grid.makeRoom(capacity);
            queued.ensureCapacity(capacity);
            nearby.ensureCapacity(capacity);
        }
    }

    /** The view as parties last heard of it, stale or not. It is good until the next call of any method. */
    TileSet lastCastView(int viewer) {
        read(viewer, before);
        return before;
    }

    /** Brings the view up to date first, so that the party never hears of tiles that its member saw before. */
    void aboutToJoinParty(int viewer) {
        checkPresent(viewer);
        if (has(viewer, STALE)) {
            recast(viewer, after);
        }
    }

    /** Adds a saved viewer on a tile or on none. Its view is yet to be cast or restored. */
    void restore(int viewer, int radius, int tile) {
        add(viewer, radius);
        place(viewer, tile);
    }

    void castQuietly(int viewer) {
        castAndStore(viewer, after);
    }

    void restoreStale(int viewer, TileSet lastCastView) {
        store.write(fields[viewer * FIELDS + SLOT], lastCastView);
        markStale(viewer);
    }

    FieldOfView fieldOfView() {
        return fieldOfView;
    }

    List<Party> parties() {
        return parties;
    }

    void disband(Party party) {
        parties.remove(party);
    }

    /** Returns whether it is a viewer afterwards, since a subscriber may move or remove it. */
    private boolean refresh(int viewer) {
        while (contains(viewer)) {
            if (!has(viewer, STALE)) {
                return true;
            }
            recast(viewer, after);
            outbox.deliver();
        }
        return false;
    }

    private void recast(int viewer, TileSet view) {
        boolean watched = isWatched(viewer);
        if (watched) {
            store.read(fields[viewer * FIELDS + SLOT], before);
        }
        castAndStore(viewer, view);
        if (watched) {
            postChange(viewer, view);
        }
    }

    private void castAndStore(int viewer, TileSet view) {
        int at = viewer * FIELDS;
        int tile = fields[at + TILE];
        if (tile == Tile.NONE) {
            view.clear();
        } else {
            fieldOfView.cast(Tile.x(tile), Tile.y(tile), fields[at + REACH], view);
            viewsComputed++;
        }
        store.write(fields[at + SLOT], view);
        fields[at + FLAGS] &= ~STALE;
    }

    private void postChange(int viewer, TileSet view) {
        ViewDelta delta = outbox.post(changes, viewer);
        delta.setBetween(before, view);
        for (int i = 0; has(viewer, JOINED_A_PARTY) && i < parties.size(); i++) {
            parties.get(i).viewChanged(delta);
        }
    }

    private void changeReach(int viewer, int reach) {
        int at = viewer * FIELDS;
        int oldReach = fields[at + REACH];
        if (reach == oldReach) {
            return;
        }
        int oldSlot = fields[at + SLOT];
        int slot = allocateSlot(reach);
        int tile = fields[at + TILE];
        grid.move(viewer, oldReach, tile, Tile.NONE);
        grid.move(viewer, reach, Tile.NONE, tile);
        fields[at + REACH] = reach;
        fields[at + SLOT] = slot;
        // The old view may not fit the new slot, so the delta cannot wait.
        store.read(oldSlot, before);
        store.free(oldSlot, blocksFor(oldReach));
        castAndStore(viewer, after);
        postChange(viewer, after);
        outbox.deliver();
    }

    private void place(int viewer, int tile) {
        int at = viewer * FIELDS;
        if (fields[at + TILE] != tile) {
            grid.move(viewer, fields[at + REACH], fields[at + TILE], tile);
            fields[at + TILE] = tile;
            markStale(viewer);
        }
    }

    /** A hidden floor that rays graze casts a shadow if it becomes a wall, so looking it up in the view is not enough. */
    private void markStaleAround(int x, int y) {
        int queuedBefore = queued.size();
        grid.collectAround(x, y, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            int viewer = nearby.getInt(i);
            int tile = fields[viewer * FIELDS + TILE];
            if (!has(viewer, STALE)
                    && tile != Tile.of(x, y)
                    && LineOfSight.isWithin(x - Tile.x(tile), y - Tile.y(tile), fields[viewer * FIELDS + REACH])
                    && LineOfSight.touches(terrain, Tile.x(tile), Tile.y(tile), x, y)) {
                markStale(viewer);
            }
        }
        // The grid lists viewers by how they came to their cells, which must not decide the order of deltas.
        IntArrays.quickSort(queued.elements(), queuedBefore, queued.size());
    }

    private void read(int viewer, TileSet into) {
        makeRoomIn(into, fields[viewer * FIELDS + REACH]);
        store.read(fields[viewer * FIELDS + SLOT], into);
    }

    private int allocateSlot(int reach) {
        makeRoomIn(before, reach);
        makeRoomIn(after, reach);
        if (reach > greatestReach) {
            greatestReach = reach;
            outbox.makeRoom(fieldOfView.blocksWide(reach), fieldOfView.blocksHigh(reach));
        }
        return store.allocate(blocksFor(reach));
    }

    /** Sizing by the radius, not by the view, means that a set does not grow again on the first step into the open. */
    private void makeRoomIn(TileSet view, int reach) {
        view.clearToCover(0, 0, fieldOfView.blocksWide(reach), fieldOfView.blocksHigh(reach));
    }

    private int blocksFor(int reach) {
        return fieldOfView.blocksWide(reach) * fieldOfView.blocksHigh(reach);
    }

    private boolean isWatched(int viewer) {
        return changes.hasSubscribers() || has(viewer, JOINED_A_PARTY);
    }
}
