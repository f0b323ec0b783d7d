package quiver.sight;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import quiver.events.EventChannel;
import quiver.internal.parallel.Guard;
import quiver.parallel.Workers;
import quiver.tiles.Terrain;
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
 * <p>A view goes stale when its viewer moves or a tile that its rays touch changes in {@link Opacity}. It is cast again when
 * it is next read, or by {@link #update}, and the change is published then. Idle viewers cost no time.
 *
 * <p>A viewer is a number of the caller's choosing, such as an entity id. Memory is 48 bytes for every number up to the
 * greatest, plus a view that follows the radius: 80 bytes up to radius 8. Nothing allocates once the population has
 * peaked. A subscriber may call any method; the deltas that it causes are delivered after the current one.
 *
 * <p>A parallel loop of its {@link Workers} may call {@link #view} and {@link #sees}. There a stale view is cast for
 * each question and not kept, so update first. So is every view that any other thread asks about.
 */
public final class Viewers extends ViewerTable implements AutoCloseable {
    private static final int MAX_VIEWER = (1 << 28) - 1;
    private static final int NOT_QUEUED = -1;

    private final Terrain terrain;
    private final BackgroundCasts backgroundCasts;
    private final CastAhead ahead = new CastAhead(this);
    private final TerrainWatch terrainWatch;
    private final Outbox outbox = new Outbox();
    private final EventChannel<ViewDelta> changes;
    private final Parties parties;
    private final TileSet before = new TileSet();

    /** Whether these are the viewers of a world, which drawing may not change. */
    private final boolean simulated;

    private int greatestReach = -1;

    public Viewers(Terrain terrain) {
        this(terrain, new Workers(1));
    }

    /** Shares the casting in {@link #update} between these workers. No view or delta depends on their number. */
    public Viewers(Terrain terrain, Workers workers) {
        this(new Opacity(terrain), workers);
    }

    /** Viewers whose sight also follows smoke and the rule for diagonal gaps. */
    public Viewers(Opacity opacity, Workers workers) {
        this(opacity, workers, new EventChannel<>(ViewDelta::new), false);
    }

    /** The viewers of a world. */
    Viewers(Opacity opacity, Workers workers, EventChannel<ViewDelta> changes) {
        this(opacity, workers, changes, true);
    }

    private Viewers(Opacity opacity, Workers workers, EventChannel<ViewDelta> changes, boolean simulated) {
        super(opacity, workers);
        this.simulated = simulated;
        this.changes = changes;
        terrain = opacity.terrain();
        backgroundCasts = new BackgroundCasts(this);
        parties = new Parties(this, outbox, terrain);
        terrainWatch = new TerrainWatch(this, ahead);
        table.arrays.beforeGrowing(this::makeRoomToList);
        opacity.addWeakListener(terrainWatch);
    }

    /**
     * Adds a viewer, which is off the map until it is moved, or changes the radius of one that is already here.
     *
     * @param radius 0 or more, or {@link FieldOfView#UNLIMITED}
     */
    public void add(int viewer, int radius) {
        checkMayChange("give sight");
        if (viewer < 0 || viewer > MAX_VIEWER) {
            throw new IllegalArgumentException(
                    "A viewer's number must be from 0 to " + MAX_VIEWER + ", not " + viewer + ".");
        }
        int reach = FieldOfView.reach(radius);
        makeRoomFor(reach);
        if (contains(viewer)) {
            changeReach(viewer, reach);
        } else {
            if (viewer >= capacity()) {
                table.arrays.cover(HashCommon.nextPowerOfTwo(viewer + 1));
            }
            enter(viewer, reach);
        }
    }

    /** Gives a viewer's radius another shape than a circle. */
    public void setRange(int viewer, Range range) {
        reshape(viewer, RANGE, range.number);
    }

    /** Narrows a viewer's sight to a {@link Cone} of 1 to 360 degrees around its facing. */
    public void setCone(int viewer, int degrees) {
        Cone.checkAngle(degrees);
        reshape(viewer, CONE, Cone.ALL_ROUND - degrees);
    }

    /** Turns a viewer's cone along a step other than 0,0. It faces 1,0 at first. */
    public void face(int viewer, int dx, int dy) {
        checkMayChange("turn a viewer");
        checkPresent(viewer);
        Cone.checkFacing(dx, dy);
        if (facing(viewer) != facingOf(dx, dy)) {
            if (has(viewer, CONE)) {
                invalidate(viewer);
            }
            setFacing(viewer, facingOf(dx, dy));
        }
    }

    /** Says how many tiles a side the viewer has, so that it does not hide things from itself. */
    void setSize(int viewer, int size) {
        if (size(viewer) != size) {
            reshape(viewer, SIZE, size - 1);
        }
    }

    /** Says whether the {@linkplain #setFilter filter} narrows this viewer's view. */
    void setFiltered(int viewer, boolean filtered) {
        reshape(viewer, FILTERED, filtered ? 1 : 0);
    }

    /** Marks as stale the filtered views that reach a box of tiles, where the filter may now decide otherwise. */
    void refilter(int left, int top, int right, int bottom) {
        terrainWatch.refilter(left, top, right, bottom);
    }

    private void reshape(int viewer, int bits, int number) {
        checkMayChange("change the shape of a view");
        checkPresent(viewer);
        if (number(viewer, bits) != number) {
            invalidate(viewer);
            setNumber(viewer, bits, number);
        }
    }

    /** Comes before a change of shape, since the workers may be casting with the old one. */
    private void invalidate(int viewer) {
        workers.finish();
        ahead.discard();
        if (tile(viewer) != Tile.NONE) {
            markStale(viewer);
        }
    }

    /** Makes room for more viewers, given how many will have each radius. */
    void reserve(Long2IntMap countByRadius) {
        Int2IntMap countByReach = new Int2IntOpenHashMap();
        countByRadius.forEach(
                (radius, count) -> countByReach.mergeInt(FieldOfView.reach((int) radius), count, Math::addExact));
        countByReach.keySet().forEach((int reach) -> makeRoomFor(reach));
        reserveViews(countByReach);
        parties.reserve(countByReach.values().intStream().sum());
    }

    /** Removes a viewer, if it is one, from here and from its parties. Its last delta has all of its view leave. */
    public void remove(int viewer) {
        checkMayChange("take sight away");
        if (!contains(viewer)) {
            return;
        }
        place(viewer, Tile.NONE);
        recast(viewer, NOT_QUEUED);
        parties.forget(viewer);
        leave(viewer);
        outbox.deliver();
    }

    /** Puts a viewer on a tile of the map, however far from its last one. */
    public void moveTo(int viewer, int x, int y) {
        checkMayChange("move a viewer");
        checkPresent(viewer);
        Tile.checkOnMap(x, y, terrain.width(), terrain.height());
        place(viewer, Tile.of(x, y));
    }

    /** Takes a viewer off the map, where it sees nothing, until it is moved again. */
    public void lift(int viewer) {
        checkMayChange("move a viewer");
        checkPresent(viewer);
        place(viewer, Tile.NONE);
    }

    /** Replaces the set with a copy of the view, and returns it. A number that is not a viewer sees nothing. */
    public TileSet view(int viewer, TileSet into) {
        if (contains(viewer)) {
            ownEye.fieldOfView.makeRoomIn(into, reach(viewer));
        }
        return look(viewer, into);
    }

    /** Whether the tile is in the viewer's view. */
    public boolean sees(int viewer, int x, int y) {
        if (mustCastAside(viewer)) {
            int tile = tile(viewer);
            if (!agreesWithLines(viewer)) {
                return cast(eyes.get(), viewer, tile, eyes.get().glance).contains(x, y);
            }
            return tile != Tile.NONE && LineOfSight.sees(opacity, Tile.x(tile), Tile.y(tile), x, y, reach(viewer));
        }
        return refresh(viewer, NOT_QUEUED) && storedContains(viewer, x, y);
    }

    /** Casts every stale view and publishes the changes. Call it once a frame if anything subscribes. */
    public void update() {
        checkMayChange("update views, as asking for a party's does");
        startCasting();
        workers.finish();
        while (dequeued < queued.size()) {
            ahead.cover(dequeued);
            if (dequeued % Prefetcher.BATCH == 0) {
                prefetchQueued(dequeued);
            }
            int viewer = queued.getInt(dequeued);
            unmark(viewer, QUEUED);
            refresh(viewer, dequeued++);
        }
        clearQueue();
        parties.looked();
    }

    /** Every viewer's deltas, except empty ones. To pay only for the deltas of a few, put those in a party. */
    public EventChannel<ViewDelta> changes() {
        return changes;
    }

    /** An empty party, which lasts until it is closed. */
    public Party newParty() {
        return parties.newUnnamed();
    }

    /** Stops following the terrain now. Viewers that are just dropped do so when they are collected. */
    @Override
    public void close() {
        opacity.removeListener(terrainWatch);
    }

    /** Starts on the stale views whose deltas nobody wants. The terrain must be guarded against the workers. */
    void startCasting() {
        checkMayChange("start casting views");
        if (dequeued < queued.size() && !changes.hasSubscribers()) {
            backgroundCasts.start();
            ahead.queueEmptied();
        }
    }

    /** The view, in a set that is good until this thread next calls any method. */
    TileSet borrowView(int viewer) {
        return look(viewer, eyes.get().setFor(contains(viewer) ? reach(viewer) : 0));
    }

    /** The view as parties last heard of it, stale or not. It is good until the next call of any method. */
    TileSet lastCastView(int viewer) {
        return readStored(viewer, before);
    }

    /** Brings the view up to date first, so that the party never hears of tiles that its member saw before. */
    void aboutToJoinParty(int viewer) {
        checkPresent(viewer);
        if (isStale(viewer)) {
            recast(viewer, NOT_QUEUED);
        }
    }

    /** Casts the views of restored viewers, who are in no party yet, and tells nobody. */
    void castRestored() {
        backgroundCasts.start();
        workers.finish();
        for (int place = dequeued; place < queued.size(); place++) {
            int filtered = queued.getInt(place);
            if (needsCasting(filtered)) {
                castAndStore(filtered, ownEye.setFor(reach(filtered)));
            }
        }
        clearQueue();
    }

    void clearQueue() {
        for (int place = dequeued; place < queued.size(); place++) {
            unmark(queued.getInt(place), QUEUED);
        }
        queued.clear();
        dequeued = 0;
        ahead.queueEmptied();
        terrainWatch.setEffort(0);
    }

    FieldOfView fieldOfView() {
        return ownEye.fieldOfView;
    }

    Parties parties() {
        return parties;
    }

    TerrainWatch terrainWatch() {
        return terrainWatch;
    }

    void checkMayChange(String change) {
        if (simulated) {
            guard.checkMayChange(change);
        } else {
            guard.checkNotParallel(change);
        }
    }

    boolean isSimulated() {
        return simulated;
    }

    /** Whether the caller is a rendering system of their world, whose questions must not publish deltas. */
    boolean isAskedWhileDrawing() {
        return simulated && guard.isDrawing() && !workers.isRunning() && guard.currentWorker() == 0;
    }

    /** Whether the caller must work the view out for itself, and leave the stored one alone. */
    private boolean mustCastAside(int viewer) {
        if (guard.isWriter() || !contains(viewer)) {
            return false;
        }
        int worker = guard.currentWorker();
        if (worker == 0 || (worker > 0 && workers.isRunning())) {
            return isStale(viewer) && (simulated || workers.isRunning());
        }
        if (isStale(viewer) && isWatched(viewer) && guard.isIntruder()) {
            // The owner publishes the deltas of those that it asks about, so their order would depend on the threads.
            throw Guard.refusalOfIntruder("ask about a stale view that has subscribers");
        }
        return true;
    }

    private TileSet look(int viewer, TileSet into) {
        if (mustCastAside(viewer)) {
            cast(eyes.get(), viewer, tile(viewer), into);
        } else if (needsCasting(viewer) && !isWatched(viewer)) {
            castAndStore(viewer, into);
        } else if (refresh(viewer, NOT_QUEUED)) {
            readStored(viewer, into);
        } else {
            into.clear();
        }
        return into;
    }

    /** Returns whether it is a viewer afterwards, since a subscriber may move or remove it. */
    private boolean refresh(int viewer, int placeInQueue) {
        while (needsCasting(viewer)) {
            recast(viewer, placeInQueue);
            outbox.deliver();
        }
        return contains(viewer);
    }

    private void recast(int viewer, int placeInQueue) {
        boolean watched = isWatched(viewer);
        if (watched) {
            readStored(viewer, before);
        }
        TileSet view = ownEye.setFor(reach(viewer));
        if (ahead.take(placeInQueue, tile(viewer), reach(viewer), view)) {
            storeFresh(viewer, view);
        } else {
            castAndStore(viewer, view);
        }
        if (watched) {
            postChange(viewer, view);
        }
    }

    private void postChange(int viewer, TileSet view) {
        ViewDelta delta = outbox.post(changes, viewer);
        delta.setBetween(before, view);
        parties.viewChanged(delta);
    }

    /** The old view may not fit the new slot, so the delta cannot wait. */
    private void changeReach(int viewer, int reach) {
        if (reach != reach(viewer)) {
            readStored(viewer, before);
            setReach(viewer, reach);
            TileSet view = ownEye.setFor(reach);
            castAndStore(viewer, view);
            postChange(viewer, view);
            outbox.deliver();
        }
    }

    /** The workers may be reading the arrays that are about to be replaced. */
    private void makeRoomToList(int viewers) {
        workers.finish();
        queued.ensureCapacity(viewers);
        backgroundCasts.coverNumbers(viewers);
        terrainWatch.makeRoom(viewers);
    }

    private void makeRoomFor(int reach) {
        if (reach > greatestReach) {
            greatestReach = reach;
            workers.finish();
            backgroundCasts.makeRoomFor(reach);
            ownEye.fieldOfView.makeRoomIn(before, reach);
            outbox.makeRoom(ownEye.fieldOfView.blocksWide(reach), ownEye.fieldOfView.blocksHigh(reach));
            ahead.makeRoom(blocksFor(reach));
            for (int worker = 0; worker < eyes.size(); worker++) {
                eyes.get(worker).makeRoom(reach);
            }
        }
    }

    private boolean isWatched(int viewer) {
        return changes.hasSubscribers() || has(viewer, IN_A_PARTY);
    }
}
