package quiver.index;

import com.artemis.Aspect;
import com.artemis.annotations.SkipWire;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import org.jspecify.annotations.Nullable;
import quiver.internal.parallel.Guard;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.internal.storage.RecordTables;
import quiver.internal.tiles.BitLayer;
import quiver.schema.Holds;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainLayer;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.Prefetcher;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;
import quiver.world.WorldService;

/**
 * Where each entity of a world is, and what {@linkplain Kinds kind} it has. It is the one record of an entity's tile,
 * so {@link #move} is all there is to moving, and a despawned entity leaves it at once. It knows nothing of terrain.
 *
 * <p>Changes take constant time however many entities share a tile, allocate nothing in steady state, and may be made
 * while {@link Hits} are open. A refused change changes nothing. Memory is 32 bits a tile, plus 1 for each kind in
 * use, and 28 bytes an entity.
 *
 * <p>A {@linkplain #setSize large} entity covers a square, and its position is the top left tile. Changing it takes
 * time in proportion to its tiles, and each further tile takes 24 bytes. The first adds 5 bytes for every entity id.
 *
 * <p>While nothing changes it, any number of threads may query it, ask where entities are, and prefetch.
 */
@SavedAs("tile index")
public final class TileIndex extends TileQueries implements WorldService, Stateful, Prefetcher {
    /** The most tiles that the side of a large entity can have. */
    public static final int MAX_SIZE = 8;

    final MapPrefetchers prefetchers = new MapPrefetchers(piles);

    private final PlacementListeners listeners = new PlacementListeners(piles);
    private final RecordTable kindTable =
            new RecordTable("Kinds", HasKind.class, TileIndex.class, piles.arrays, piles::hasKind);
    private final RecordTable placeTable =
            new RecordTable("Places", OnMap.class, TileIndex.class, piles.arrays, piles::isOnMap);
    private final RecordTable sizeTable =
            new RecordTable("Sizes", Large.class, TileIndex.class, piles.arrays, piles::isLarge);

    @SkipWire
    private @Nullable QuiverWorld world;

    /** An index for a map of this size. Add it to a world with {@link WorldBuilder#service}. */
    public TileIndex(int width, int height) {
        this(new Piles(width, height));
    }

    /** An index as large as a terrain. */
    public TileIndex(Terrain terrain) {
        this(terrain.width(), terrain.height());
    }

    private TileIndex(Piles piles) {
        super(piles, new KindLists(piles.arrays), new HitsPool(), null);
        kindTable.addColumn(new RecordColumn("kind", long.class, this::kind)
                .checkedBy(Kinds::indexOf)
                .restoredBy(this::lift)
                .grantedBy(this::changeKind));
        kindTable.reserveWith(this::reserveMore);
        placeTable.givesPlace = true;
        placeTable.addColumn(new RecordColumn("tile", int.class, this::tile)
                .holding(Holds.TILES)
                .writtenBy((entity, tile) -> move(entity, (int) tile)));
        sizeTable.addColumn(new RecordColumn(Large.COLUMN, int.class, this::size)
                .checkedBy(Sizes::check)
                .restoredBy(this::resize)
                .grantedBy((entity, size) -> setSize(entity, (int) size)));
        sizeTable.reserveWith(this::reserveParts);
    }

    @Override
    public void attach(QuiverWorld world) {
        if (this.world != null) {
            throw new IllegalStateException("This TileIndex belongs to another world. Give each world its own.");
        }
        this.world = world;
        piles.guard = Guard.of(world.workers());
        world.service(RecordTables.class).add(kindTable);
        world.service(RecordTables.class).add(placeTable);
        world.service(RecordTables.class).add(sizeTable);
        world.onDespawn(this::despawned);
        hitsPool.watch(world);
        prefetchers.attach(world);
    }

    public int width() {
        return piles.width;
    }

    public int height() {
        return piles.height;
    }

    /** Refuses a terrain of another size than this index. */
    public void checkCovers(Terrain terrain) {
        if (width() != terrain.width() || height() != terrain.height()) {
            throw new IllegalArgumentException("The tile index is " + width() + "x" + height() + " and the terrain is "
                    + terrain.width() + "x" + terrain.height() + ". Give them the same size.");
        }
    }

    /** A live view of the entities that also match an aspect, as they are at the moment of each query. Make it once. */
    public TileQueries where(Aspect.Builder aspect) {
        return narrowedBy(new AspectFilter(world(), aspect));
    }

    /** Spawns an entity on a tile. */
    public int spawn(Prefab prefab, long kind, int x, int y) {
        int kindIndex = Kinds.indexOf(kind);
        Tile.checkOnMap(x, y, piles.width, piles.height);
        checkMayChange("spawn");
        int entity = spawnIfItFits(prefab, x, y);
        placeChecked(entity, kindIndex, x, y);
        return entity;
    }

    /** Spawns an entity on a packed {@link Tile}. */
    public int spawn(Prefab prefab, long kind, int tile) {
        checkIsTile(tile);
        return spawn(prefab, kind, Tile.x(tile), Tile.y(tile));
    }

    /** Spawns an entity on a tile, with the kind that its prefab {@linkplain HasKind#of gives} it. */
    public int spawnAt(Prefab prefab, int x, int y) {
        Tile.checkOnMap(x, y, piles.width, piles.height);
        checkMayChange("spawn");
        int entity = spawnIfItFits(prefab, x, y);
        if (!piles.hasKind(entity)) {
            world().delete(entity);
            throw new IllegalArgumentException("The prefab has no kind. Give it one by with(HasKind.of(kind)).");
        }
        move(entity, x, y);
        return entity;
    }

    /** Gives a living entity a kind and puts it on a tile, in place of any kind and tile that it had. */
    public void place(int entity, long kind, int x, int y) {
        int kindIndex = Kinds.indexOf(kind);
        piles.sizes.checkFits(size(entity), x, y);
        world().checkAlive(entity);
        placeChecked(entity, kindIndex, x, y);
    }

    /** Moves an entity that has a kind to a tile, from another or from off the map. It goes on top of its kind. */
    public void move(int entity, int x, int y) {
        if (piles.isPlainMove(entity, x, y)) {
            piles.move(entity, x, y);
        } else {
            moveWithChecks(entity, x, y);
        }
        listeners.announce(entity, Piles.tileAt(x, y));
    }

    private void moveWithChecks(int entity, int x, int y) {
        checkMayChange("move an entity");
        if (!piles.contains(x, y)) {
            Tile.checkOnMap(x, y, piles.width, piles.height);
        }
        if (piles.isLarge(entity)) {
            moveLarge(entity, x, y);
        } else if (piles.isOnMap(entity)) {
            piles.move(entity, x, y);
        } else {
            putOnMap(entity, x, y);
        }
    }

    /** Moves an entity to a packed {@link Tile}. */
    public void move(int entity, int tile) {
        checkIsTile(tile);
        move(entity, Tile.x(tile), Tile.y(tile));
    }

    /** Takes an entity off the map, as when it is carried. It keeps its kind, and {@link #move} puts it back. */
    public void lift(int entity) {
        checkMayChange("lift an entity");
        checkHasKind(entity);
        if (takeOffMap(entity)) {
            listeners.announce(entity, Tile.NONE);
        }
    }

    /** Gives a living entity a kind and leaves it off the map, as for an item that starts in a pack. */
    public void lift(int entity, long kind) {
        int kindIndex = Kinds.indexOf(kind);
        world().checkAlive(entity);
        remove(entity);
        setKind(entity, kindIndex);
    }

    /** Takes an entity off the map and forgets its kind, if it has one. */
    public void remove(int entity) {
        if (piles.hasKind(entity)) {
            piles.guard.checkMayChange("remove an entity");
            try {
                lift(entity);
            } finally {
                // Whatever a listener did, a despawned entity must not stay.
                forget(entity);
            }
        }
    }

    /**
     * Has a living entity cover a square with this many tiles a side, from 1 to {@link #MAX_SIZE}, until it despawns.
     * One that is on the map keeps its top left tile, and arrives there anew, as by {@link #move}.
     */
    public void setSize(int entity, int size) {
        Sizes.check(size);
        world().checkAlive(entity);
        checkMayChange("change an entity's size");
        checkId(entity);
        if (size == size(entity)) {
            return;
        }
        int tile = piles.tile(entity);
        if (tile == Tile.NONE) {
            resize(entity, size);
            return;
        }
        piles.sizes.checkFits(size, Tile.x(tile), Tile.y(tile));
        piles.sizes.reserveFor(entity, size);
        piles.unlink(entity);
        piles.sizes.set(entity, size);
        piles.link(entity, Tile.x(tile), Tile.y(tile));
        sizeChanged(entity);
        listeners.announce(entity, tile);
    }

    /** How many tiles a side the entity covers: 1 unless it is large. */
    public int size(int entity) {
        return piles.size(entity);
    }

    public boolean isOnMap(int entity) {
        return piles.isOnMap(entity);
    }

    /** Refuses an entity that is dead or off the map. */
    public void checkOnMap(int entity) {
        if (!piles.isOnMap(entity)) {
            world().checkAlive(entity);
            throw new IllegalArgumentException("Entity " + entity + " is not on the map. Test with isOnMap().");
        }
    }

    /** The entity's kind, or 0 if it has none. */
    public long kind(int entity) {
        return piles.hasKind(entity) ? 1L << piles.kindIndex(entity) : 0;
    }

    /** The entity's {@link Tile}, the top left one if it is large, or {@link Tile#NONE} if it is not on the map. */
    public int tile(int entity) {
        CrowdLimits limits = piles.limits;
        return limits == null ? piles.tile(entity) : limits.settle(entity, piles.tile(entity));
    }

    /**
     * The {@link Tile} in the middle of an entity, from which it sees and shoots, or {@link Tile#NONE} if it is not on
     * the map. For an even size it is the top left of the four middle tiles.
     */
    public int centre(int entity) {
        int tile = tile(entity);
        int inset = (size(entity) - 1) / 2;
        return inset == 0 || tile == Tile.NONE ? tile : Tile.of(Tile.x(tile) + inset, Tile.y(tile) + inset);
    }

    /**
     * The steps between the nearest tiles of two entities on the map, counting a diagonal as one and ignoring what lies
     * between. It is 1 for neighbours, whatever their sizes, and 0 for two that share a tile.
     */
    public int stepsBetween(int entity, int other) {
        int dx = x(other) - x(entity);
        int dy = y(other) - y(entity);
        int before = Math.max(dx, dy) - size(entity) + 1;
        int after = -Math.min(dx, dy) - size(other) + 1;
        return Math.max(0, Math.max(before, after));
    }

    /**
     * Whether an entity could move to x,y and stay on the map, without sharing a tile with another of these kinds. A large
     * one has its top left tile there, and is not in its own way. Terrain is not tested.
     */
    public boolean hasRoom(int entity, int x, int y, long kinds) {
        int size = size(entity);
        if (x < 0 || y < 0 || x > width() - size || y > height() - size) {
            return false;
        }
        try (Hits there = inRectangle(x, y, size, size, kinds)) {
            return there.size() == 0 || (there.size() == 1 && there.get(0) == entity);
        }
    }

    /** The column of an entity that is on the map. */
    public int x(int entity) {
        checkOnMap(entity);
        return piles.limits == null ? piles.x(entity) : Tile.x(tile(entity));
    }

    /** The row of an entity that is on the map. */
    public int y(int entity) {
        checkOnMap(entity);
        return piles.limits == null ? piles.y(entity) : Tile.y(tile(entity));
    }

    /** Makes room for this many entities of one kind on the map, so that placing them allocates nothing. */
    public void reserve(long kind, int count) {
        piles.useKind(Kinds.indexOf(kind));
        kindLists.ofLowest(kind).ensureCapacity(count);
    }

    /** Reads what moving these entities by a step needs, here and in the listeners that are prefetchers. */
    @Override
    public long prefetch(int[] entities, int count) {
        return prefetchers.cells.prefetch(entities, count)
                + prefetchers.links.prefetch(entities, count)
                + listeners.prefetch(entities, count);
    }

    /** A prefetcher of the terrain around entities. The layer must be of a terrain as large as this index. */
    public Prefetcher around(TerrainLayer layer) {
        return prefetchers.around(BitLayer.of(layer).blocks());
    }

    public void addListener(PlacementListener listener) {
        listeners.add(listener);
    }

    @Override
    public void save(StateWriter out) {
        new Placements(piles, kindLists).save(out);
    }

    @Override
    public void load(StateReader in) {
        new Placements(piles, kindLists).load(in, this::resize, this::updateMarkers);
    }

    /** Entities leave as they are despawned. Any that are still alive are taken out, and no listener is notified. */
    @Override
    public void reset() {
        for (int entity = 0; world != null && world.entityCount() > 0 && entity < piles.capacity(); entity++) {
            if (piles.hasKind(entity)) {
                forget(entity);
            }
            forgetSize(entity);
        }
    }

    void announceSteps(Crowd crowd) {
        listeners.announce(crowd);
    }

    private void reserveMore(Long2IntMap countByKind) {
        countByKind.forEach((kind, count) -> reserve(kind, Math.addExact(kindLists.count(kind), count)));
    }

    private void reserveParts(Long2IntMap countBySize) {
        piles.sizes.reserve(countBySize.long2IntEntrySet().stream()
                .mapToLong(entry -> (long) Sizes.partsOf((int) entry.getLongKey()) * entry.getIntValue())
                .sum());
    }

    private int spawnIfItFits(Prefab prefab, int x, int y) {
        int size = Large.sizeOf(prefab);
        if (size > 1) {
            piles.sizes.checkFits(size, x, y);
        }
        int entity = world().spawn(prefab);
        // An initialiser may have set another size.
        size = size(entity);
        if (size > 1 && !piles.sizes.fits(size, x, y)) {
            world().delete(entity);
            piles.sizes.checkFits(size, x, y);
        }
        return entity;
    }

    private void moveLarge(int entity, int x, int y) {
        piles.sizes.checkFits(size(entity), x, y);
        if (piles.isOnMap(entity)) {
            piles.sizes.move(entity, x, y);
        } else {
            putOnMap(entity, x, y);
        }
    }

    /** For an entity that is off the map. */
    private void resize(int entity, long size) {
        piles.sizes.set(entity, (int) size);
        sizeChanged(entity);
    }

    private void sizeChanged(int entity) {
        expectParts();
        sizeTable.updateMarker(entity);
    }

    private void despawned(int entity) {
        try {
            remove(entity);
        } finally {
            forgetSize(entity);
        }
    }

    private void forgetSize(int entity) {
        if (piles.isLarge(entity)) {
            resize(entity, 1);
        }
    }

    private void changeKind(int entity, long kind) {
        if (!piles.isOnMap(entity)) {
            setKind(entity, Kinds.indexOf(kind));
        } else if (kind != kind(entity)) {
            place(entity, kind, x(entity), y(entity));
        }
    }

    private void forget(int entity) {
        takeOffMap(entity);
        piles.forget(entity);
        kindTable.updateMarker(entity);
    }

    private void updateMarkers(int entity) {
        kindTable.updateMarker(entity);
        placeTable.updateMarker(entity);
    }

    private void placeChecked(int entity, int kindIndex, int x, int y) {
        setKind(entity, kindIndex);
        move(entity, x, y);
    }

    private void setKind(int entity, int kindIndex) {
        checkMayChange("place an entity");
        checkId(entity);
        takeOffMap(entity);
        piles.setKind(entity, kindIndex);
        kindTable.updateMarker(entity);
    }

    private void putOnMap(int entity, int x, int y) {
        checkHasKind(entity);
        kindLists.add(entity, piles.kindIndex(entity));
        piles.link(entity, x, y);
        placeTable.updateMarker(entity);
    }

    private boolean takeOffMap(int entity) {
        boolean wasOnMap = piles.isOnMap(entity);
        if (wasOnMap) {
            kindLists.remove(entity, piles.kindIndex(entity));
            piles.unlink(entity);
            placeTable.updateMarker(entity);
        }
        return wasOnMap;
    }

    private void checkMayChange(String change) {
        piles.guard.checkMayChange(change);
        if (piles.testsRunning > 0) {
            throw new IllegalStateException("The test given to where() cannot " + change
                    + ", since a query is in progress. Make the change while reading its Hits.");
        }
    }

    private void checkId(int entity) {
        if (entity >= piles.idLimit()) {
            throw new IllegalArgumentException(
                    "The tile index takes ids below " + piles.idLimit() + ", not " + entity + ".");
        }
    }

    private static void checkIsTile(int tile) {
        if (tile == Tile.NONE) {
            throw new IllegalArgumentException("Tile.NONE is no place for an entity. Test for it first.");
        }
    }

    private void checkHasKind(int entity) {
        if (!piles.hasKind(entity)) {
            world().checkAlive(entity);
            throw new IllegalArgumentException("Entity " + entity + " has no kind. Give it one with place().");
        }
    }

    QuiverWorld world() {
        if (world == null) {
            throw new IllegalStateException("This TileIndex has no world. Add it to one with WorldBuilder.service(),"
                    + " before any service that uses it in attach().");
        }
        return world;
    }
}
