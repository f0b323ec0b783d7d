package quiver.sight;

import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.PlacementListener;
import quiver.index.TileIndex;
import quiver.internal.tiles.Blocks;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.tiles.TileVisitor;
import quiver.world.QuiverWorld;
import quiver.world.Restart;

/**
 * The entities that lay on each tile when the party of a {@link FogOfWar} last saw it. Each is a <i>sighting</i>, which
 * stays when its entity is taken away or despawned out of sight, until the tile is seen again.
 *
 * <pre>{@code
 * ObjectMemory objects = fog.objects();
 * for (int seen = objects.first(x, y); seen != ObjectMemory.NONE; seen = objects.next(seen)) {
 *     describe(objects.kind(seen), objects.appearance(seen));
 * }
 * }</pre>
 *
 * <p>It is brought up to date whenever the party looks, which is when the {@link SightSystem} runs or the party's view is
 * asked for, and the number of a sighting is good until then. A look costs the piles that have come into view or changed
 * in it. Memory is about 50 bytes an entity id, and it allocates only for more sightings than there are ids.
 */
@SuppressWarnings("NullAway.Init")
@SavedAs("object memory")
public final class ObjectMemory implements Stateful {
    /** No sighting. */
    public static final int NONE = Sightings.NONE;

    private final Terrain terrain;
    private final Explored explored;
    private final Sightings sightings;
    private final MarkedTiles changed;
    private final TileVisitor lookAt = this::lookAt;
    private final TileVisitor record = this::record;
    private final TileVisitor forget = this::forget;
    private final ViewDelta.BlockVisitor viewChanged = this::viewChanged;
    private long kinds = ~Kinds.CREATURE;
    private IntUnaryOperator appearances = entity -> 0;
    private boolean startsLate;
    private transient TileIndex tiles;
    private transient @Nullable Party party;
    private transient TileSet view;

    private final class Follower implements PlacementListener {
        @Override
        public void placed(int entity, int x, int y) {
            lifted(entity);
            int size = (tiles.kind(entity) & kinds) == 0 ? 0 : tiles.size(entity);
            markInView(x, y, size);
        }

        @Override
        public void lifted(int entity) {
            int sighting = sightings.latest(entity);
            if (sighting != NONE) {
                markInView(Tile.x(tile(sighting)), Tile.y(tile(sighting)), size(sighting));
            }
        }
    }

    ObjectMemory(Explored explored) {
        this.explored = explored;
        terrain = explored.terrain();
        sightings = new Sightings(terrain);
        changed = new MarkedTiles(terrain);
    }

    /**
     * Sets what is remembered from now on. At first it is every kind but {@link Kinds#CREATURE}, with an appearance of 0.
     * This setting is not saved, so make it while building the world.
     *
     * @param appearanceOf gives an entity any number from which your game can draw or name it when it is gone. It is
     *     asked when the entity is seen and when its tile leaves the view, and must change nothing
     */
    public void remember(long kinds, IntUnaryOperator appearanceOf) {
        appearances = Objects.requireNonNull(appearanceOf, "appearanceOf");
        this.kinds = kinds;
    }

    /** The kinds that are remembered. */
    public long kinds() {
        return kinds;
    }

    /** Remembers what lies on these tiles now, as a spell that detects treasure would, and explores them. */
    public void reveal(TileSet seen) {
        FogOfWar.attached(party);
        explored.reveal(seen);
        seen.forEach(record);
    }

    /** The tiles that have sightings. It is the memory's own set: only read it. */
    public TileSet tiles() {
        return sightings.occupied;
    }

    /** The sighting at the top of a tile's pile, or {@link #NONE}. A large entity has one, on a tile that was seen. */
    public int first(int x, int y) {
        return sightings.first(x, y);
    }

    /** The sighting below another, or {@link #NONE}. */
    public int next(int sighting) {
        return sightings.get(sighting, Sightings.NEXT);
    }

    /** Where an entity was last seen: its latest sighting, or {@link #NONE} if that tile has been seen without it. */
    public int of(int entity) {
        return sightings.latest(entity);
    }

    /** The entity that was seen, or {@link QuiverWorld#NO_ENTITY} if it has despawned or been seen elsewhere since. */
    public int entity(int sighting) {
        return sightings.get(sighting, Sightings.ENTITY);
    }

    public long kind(int sighting) {
        return 1L << sightings.get(sighting, Sightings.KIND_BIT);
    }

    /** The number that the function given to {@link #remember} returned. */
    public int appearance(int sighting) {
        return sightings.get(sighting, Sightings.APPEARANCE);
    }

    /** The {@link Tile} where it lay, which is the top left one if it was large. */
    public int tile(int sighting) {
        return sightings.get(sighting, Sightings.CORNER);
    }

    /** How many tiles a side it covered. */
    public int size(int sighting) {
        return sightings.get(sighting, Sightings.SIZE);
    }

    /** Tells a sighting from earlier ones that had its number, for a cache of looks. It is not saved. */
    public int serial(int sighting) {
        return sightings.get(sighting, Sightings.SERIAL);
    }

    @Override
    public void save(StateWriter out) {
        sightings.save(out);
        out.putArray("changed", changed.toArray());
    }

    @Override
    public void load(StateReader in) {
        sightings.load(in);
        int[] waiting = StoredTiles.read(in, "changed", terrain);
        in.then(() -> changed.markAll(waiting));
    }

    @Override
    public void reset() {
        sightings.occupied.forEach(forget);
        sightings.occupied.clear();
        changed.clear();
    }

    /** A save from before objects were remembered showed them as they are, so the memory starts from that. */
    @Override
    public void startLate() {
        startsLate = true;
    }

    void attach(QuiverWorld world, Party party) {
        this.party = party;
        view = party.publishedView();
        tiles = world.service(TileIndex.class);
        Follower follower = new Follower();
        tiles.addListener(follower);
        world.trackCapacity(capacity -> {
            sightings.cover(capacity);
            changed.makeRoom(capacity);
        });
        world.onDespawn(entity -> {
            // The tile index hears of a despawn after this, when no sighting names the entity any more.
            follower.lifted(entity);
            sightings.unname(entity);
        });
        party.changes().subscribe(delta -> delta.forEachBlock(viewChanged));
        party.afterLooking(() -> changed.drain(lookAt));
        world.events(Restart.class).subscribe(restart -> {
            // Only now is the tile index sure to be loaded, whatever the order of services.
            if (startsLate) {
                startsLate = false;
                explored.tiles().forEach(record);
            }
        });
        explored.afterClearing(this::reset);
    }

    private void markInView(int left, int top, int size) {
        for (int y = top; y < top + size; y++) {
            for (int x = left; x < left + size; x++) {
                if (view.contains(x, y)) {
                    changed.mark(x, y);
                }
            }
        }
    }

    private void viewChanged(int blockX, int blockY, long entered, long left) {
        for (long rest = entered; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            record(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit));
        }
        for (long rest = left & sightings.occupied.block(blockX, blockY); rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            updateAppearances(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit));
        }
    }

    /** Nothing announces that a chest in view has been opened, so its last appearance is taken as it leaves the view. */
    private void updateAppearances(int x, int y) {
        for (int sighting = first(x, y); sighting != NONE; sighting = next(sighting)) {
            int entity = entity(sighting);
            if (entity != QuiverWorld.NO_ENTITY && tiles.tile(entity) == tile(sighting)) {
                sightings.set(sighting, Sightings.APPEARANCE, appearances.applyAsInt(entity));
            }
        }
    }

    private void lookAt(int x, int y) {
        if (view.contains(x, y)) {
            record(x, y);
        }
    }

    private void record(int x, int y) {
        sightings.clearCovering(x, y);
        if (!tiles.isOccupied(x, y, kinds)) {
            return;
        }
        try (Hits pile = tiles.onTile(x, y, kinds)) {
            for (int i = pile.size() - 1; i >= 0; i--) {
                add(pile.get(i), Tile.of(x, y));
            }
        }
    }

    private void add(int entity, int tile) {
        int appearance = appearances.applyAsInt(entity);
        if (tiles.size(entity) > 1 && of(entity) != NONE) {
            // It covers several tiles, and one sighting serves for them all.
            sightings.remove(of(entity));
        }
        int sighting = sightings.add(tile, entity);
        sightings.set(sighting, Sightings.CORNER, tiles.tile(entity));
        sightings.setSize(sighting, tiles.size(entity));
        sightings.set(sighting, Sightings.KIND_BIT, Long.numberOfTrailingZeros(tiles.kind(entity)));
        sightings.set(sighting, Sightings.APPEARANCE, appearance);
    }

    private void forget(int x, int y) {
        sightings.clear(x, y);
    }
}
