package quiver.sight;

import com.artemis.World;
import com.artemis.annotations.SkipWire;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import quiver.index.Crowd;
import quiver.index.Hits;
import quiver.index.TileIndex;
import quiver.index.TileQueries;
import quiver.internal.index.CrowdListener;
import quiver.internal.parallel.SafeToRead;
import quiver.internal.storage.RecordTables;
import quiver.internal.world.prefetch.Prefetchers;
import quiver.parallel.PerWorker;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.FlagFilter;
import quiver.world.Move;
import quiver.world.Portable;
import quiver.world.Prefetcher;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/**
 * Gives entities sight. A viewer follows its entity about the {@link TileIndex}, sees nothing while the entity is off
 * the map, and goes when it despawns. A large entity sees from its {@linkplain TileIndex#centre centre}, and is seen if
 * any of its tiles is. The world needs a {@link Terrain} and a {@link TileIndex} as services.
 *
 * <pre>{@code
 * sight.add(goblin, 8);
 * tiles.move(goblin, x, y);
 * int target = sight.nearestVisible(goblin, Kinds.CREATURE);
 * }</pre>
 *
 * <p>Every answer is up to date, wherever this system runs in the frame. A stale view is cast when it is asked about or
 * when this system runs, whichever is first, and its change is published then on the world's channel of {@link
 * ViewDelta}. Costs are those of {@link Viewers}. An entity without sight sees nothing.
 *
 * <p>Besides opaque terrain, {@linkplain #opacity smoke} and {@linkplain #setOpacity entities} can block or dim sight.
 *
 * <p>The world's threads share the casting when this system runs. A loop of the world's own workers may ask what
 * entities see, and is quickest after this system, when no view is stale. Such a loop, or a rendering system, recomputes
 * a stale view for each question, and a loop may read a party's view only when none is stale. {@link QuiverWorld#reserve}
 * makes room beforehand for a prefab that grants sight.
 */
@SkipWire
@SuppressWarnings("NullAway.Init")
@SavedAs("sight")
@SafeToRead
public final class SightSystem extends QuiverSystem implements Stateful, Portable, Prefetcher {

    private final DiagonalGaps gaps;
    private TileIndex tiles;
    private OpaqueEntities opaque;
    private PerWorker<OthersQuery> queries;
    private Viewers viewers;
    private CrowdSteps crowdSteps;
    private SightState state;

    /** Leaves out of a query the one who is looking. */
    private final class OthersQuery {
        int entity;
        final TileQueries others = tiles.where(other -> other != entity);
        FlagFilter filter;
        final TileQueries filtered = tiles.where(other -> other != entity && filter.test(other));
    }

    /** Keeps viewers where their entities are. */
    private final class Follower implements CrowdListener, Prefetcher {
        @Override
        public void crowdStepped(Crowd crowd) {
            crowdSteps.follow(crowd);
            opaque.follow(crowd);
        }

        @Override
        public long prefetch(int[] entities, int count) {
            return viewers.prefetchPlaces(entities, count);
        }

        @Override
        public void placed(int entity, int x, int y) {
            follow(entity);
            opaque.follow(entity);
        }

        @Override
        public void lifted(int entity) {
            if (viewers.contains(entity)) {
                viewers.lift(entity);
            }
            opaque.follow(entity);
        }
    }

    public SightSystem() {
        this(DiagonalGaps.OPEN);
    }

    /** Says whether sight passes between opaque tiles that meet only at a corner. */
    public SightSystem(DiagonalGaps gaps) {
        this.gaps = Objects.requireNonNull(gaps, "gaps");
    }

    /** This comes before any system initialises, so all of them may add viewers as they do. */
    @Override
    protected void setWorld(World world) {
        super.setWorld(world);
        Terrain terrain = getWorld().service(Terrain.class);
        tiles = getWorld().service(TileIndex.class);
        tiles.checkCovers(terrain);
        viewers = new Viewers(
                new Opacity(terrain, gaps), getWorld().workers(), getWorld().events(ViewDelta.class));
        crowdSteps = new CrowdSteps(viewers, tiles);
        opaque = new OpaqueEntities(viewers.opacity, tiles);
        state = new SightState(viewers, tiles, opaque, (entity, radius) -> add(entity, (int) radius));
        viewers.table.reserveWith("radius", viewers::reserve);
        queries = getWorld().workers().each(OthersQuery::new);
        tiles.addListener(new Follower());
        getWorld().service(RecordTables.class).add(viewers.table);
        getWorld().service(RecordTables.class).add(opaque.table);
        getWorld().service(Prefetchers.class).add(this);
        getWorld().trackCapacity(crowdSteps::makeRoom);
        getWorld().onDespawn(viewers::remove);
        getWorld().onDespawn(opaque::remove);
    }

    /**
     * Gives a living entity sight, or changes its radius.
     *
     * @param radius 0 or more, or {@link FieldOfView#UNLIMITED}
     */
    public void add(int entity, int radius) {
        checkHasWorld();
        getWorld().checkAlive(entity);
        viewers.add(entity, radius);

        if (tiles.isOnMap(entity)) {
            follow(entity);
        }
    }

    /** Gives the radius of an entity that has sight another shape than a circle. */
    public void setRange(int entity, Range range) {
        viewers().setRange(entity, range);
    }

    /** Narrows an entity's sight to a {@link Cone} of 1 to 360 degrees, from edge to edge, around its facing. */
    public void setCone(int entity, int degrees) {
        viewers().setCone(entity, degrees);
    }

    /** Turns an entity's cone along any step but 0,0, such as the one to a noise. It faces 1,0 until it is turned. */
    public void face(int entity, int dx, int dy) {
        viewers().face(entity, dx, dy);
    }

    /** The dx of the step that an entity with sight faces along. */
    public int facingDx(int entity) {
        viewers().checkPresent(entity);
        return ViewerTable.dxOf(viewers.facing(entity));
    }

    public int facingDy(int entity) {
        viewers().checkPresent(entity);
        return ViewerTable.dyOf(viewers.facing(entity));
    }

    /**
     * Has a living entity hinder sight on every tile that it covers, wherever it goes. It never hinders its own.
     *
     * @param amount 0 for not at all, how many tiles of radius it takes, or {@link Opacity#SOLID} to block sight
     */
    public void setOpacity(int entity, int amount) {
        checkHasWorld();
        getWorld().checkAlive(entity);
        opaque.set(entity, amount);
    }

    /** The amount that {@link #setOpacity} gave an entity, or 0. */
    public int opacityOf(int entity) {
        checkHasWorld();
        return opaque.amount(entity);
    }

    /** What hinders sight on each tile, which is where to set smoke. */
    public Opacity opacity() {
        return viewers().opacity;
    }

    /** Takes away an entity's sight, if it has any. */
    public void remove(int entity) {
        viewers().remove(entity);
    }

    public boolean hasSight(int entity) {
        return viewers().contains(entity);
    }

    /** Whether a tile is in the entity's view. */
    public boolean sees(int entity, int x, int y) {
        return viewers().sees(entity, x, y);
    }

    /** Whether another entity stands in the entity's view. */
    public boolean sees(int entity, int other) {
        return visibleTile(entity, other) != Tile.NONE;
    }

    /**
     * The {@link Tile} to aim at to hit another entity: the nearest of its tiles that is in the entity's view, and of
     * equals the first in reading order. It is {@link Tile#NONE} if the other is not seen.
     */
    public int visibleTile(int entity, int other) {
        int corner = viewers().contains(entity) ? tiles.tile(other) : Tile.NONE;
        if (corner == Tile.NONE) {
            return Tile.NONE;
        }
        if (tiles.size(other) > 1) {
            return nearestSeen(entity, corner, tiles.size(other));
        }
        return viewers.sees(entity, Tile.x(corner), Tile.y(corner)) ? corner : Tile.NONE;
    }

    /** The other entities of these kinds in the entity's view. Close the hits after use. */
    public Hits visible(int entity, long kinds) {
        TileSet view = viewers().borrowView(entity);
        OthersQuery query = queries.get();
        query.entity = entity;
        return query.others.in(view, kinds);
    }

    /** As {@link #visible(int, long)}, for only those that have or lack some flags. */
    public Hits visible(int entity, long kinds, FlagFilter filter) {
        TileSet view = viewers().borrowView(entity);
        return othersPassing(entity, filter).in(view, kinds);
    }

    /** The nearest other entity of these kinds in the entity's view, or {@link QuiverWorld#NO_ENTITY}. */
    public int nearestVisible(int entity, long kinds) {
        TileSet view = viewers().borrowView(entity);
        return tiles.nearestTo(entity, view, kinds);
    }

    /** As {@link #nearestVisible(int, long)}, for only those that have or lack some flags. */
    public int nearestVisible(int entity, long kinds, FlagFilter filter) {
        TileSet view = viewers().borrowView(entity);
        return othersPassing(entity, filter).nearestTo(entity, view, kinds);
    }

    private TileQueries othersPassing(int entity, FlagFilter filter) {
        OthersQuery query = queries.get();
        query.entity = entity;
        query.filter = filter;
        return query.filtered;
    }

    /** Replaces the set with a copy of the entity's view and returns it, for drawing or for a narrowed query. */
    public TileSet view(int entity, TileSet into) {
        return viewers().view(entity, into);
    }

    /**
     * Starts casting stale views on the world's other threads, while its own goes on to the next systems. Call it after a
     * crowd has moved. Whatever needs a view, or changes terrain or who has sight, finishes the casting first.
     */
    public void startCasting() {
        viewers().startCasting();
    }

    /** Reads these entities' views. */
    @Override
    public long prefetch(int[] entities, int count) {
        return viewers().prefetchViews(entities, count);
    }

    /** The party of this name, which is empty at first. Loading makes it if need be, and a moving member stays in it. */
    public Party party(String name) {
        return viewers().parties().named(name);
    }

    /** An empty party, whose members are entities with sight. A snapshot knows such parties by the order they were made. */
    public Party newParty() {
        return viewers().newParty();
    }

    /** How many views have been cast. */
    public long viewsComputed() {
        return viewers().viewsComputed();
    }

    @Override
    public void save(StateWriter out) {
        state.save(out);
    }

    @Override
    public void load(StateReader in) {
        state.load(in);
    }

    /** Parties stay, and are empty since their members have been despawned. */
    @Override
    public void reset() {
        if (world.entityCount() > 0) {
            IntStream.of(viewers.table.entities()).forEach(viewers::remove);
            IntStream.of(opaque.table.entities()).forEach(opaque::remove);
        }
        viewers.opacity.clearSmoke();
        viewers.clearQueue();
    }

    /** A viewer stays in its named parties. */
    @Override
    public void pack(Move move) {
        for (int entity : move.entities()) {
            if (hasSight(entity)) {
                SightSystem there = move.counterpart(SightSystem.class);
                List<String> parties = viewers.parties().namesOf(entity);
                move.then(() -> parties.forEach(name -> there.party(name).add(move.arrived(entity))));
            }
        }
    }

    @Override
    protected void processSystem() {
        viewers.update();
    }

    @Override
    protected void dispose() {
        viewers.close();
    }

    private void follow(int entity) {
        if (viewers.contains(entity)) {
            int eye = tiles.centre(entity);
            viewers.moveTo(entity, Tile.x(eye), Tile.y(eye));
            viewers.setSize(entity, tiles.size(entity));
        }
    }

    private int nearestSeen(int viewer, int corner, int size) {
        int eye = viewers.tile(viewer);
        int nearest = Tile.NONE;
        long least = Long.MAX_VALUE;
        for (int y = Tile.y(corner); y < Tile.y(corner) + size; y++) {
            for (int x = Tile.x(corner); x < Tile.x(corner) + size; x++) {
                long dx = (long) x - Tile.x(eye);
                long dy = (long) y - Tile.y(eye);
                if (dx * dx + dy * dy < least && viewers.sees(viewer, x, y)) {
                    least = dx * dx + dy * dy;
                    nearest = Tile.of(x, y);
                }
            }
        }
        return nearest;
    }

    Viewers viewers() {
        checkHasWorld();
        return viewers;
    }

    private void checkHasWorld() {
        if (world == null) {
            throw new IllegalStateException("This SightSystem has no world. Add it to one with WorldBuilder.with().");
        }
    }
}
