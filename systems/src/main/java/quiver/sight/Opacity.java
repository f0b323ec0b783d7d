package quiver.sight;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.WeakListeners;
import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.TerrainUsers;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * All that hinders sight on a map: opaque terrain, smoke and opaque entities. {@link SightSystem#opacity} has a world's,
 * and saves and resets it.
 *
 * <p>The smoke and the entities on a tile add up to its amount. Sight that passes through the tile loses that many tiles
 * of its radius, and a tile whose amount reaches {@link #SOLID} blocks sight as a wall does. The tiles at both ends of a
 * line do not count, and a line that runs exactly between two tiles takes half of each. Only solid tiles hinder an
 * unlimited radius.
 *
 * <p>The first smoke or opaque entity allocates 4.5 bytes for each tile of the map, and the first shared smoke 2 more.
 * Nothing allocates after that.
 */
public final class Opacity {
    /** The amount that blocks sight. */
    public static final int SOLID = 255;

    private static final int SMOKE_BITS = 8;
    private static final WeakListeners.News<Listener> TILE_CHANGED = Listener::tileChanged;
    private static final WeakListeners.News<Listener> DIMMING_CHANGED = Listener::dimmingChanged;
    private static final WeakListeners.News<Listener> ALL_CHANGED = (listener, x, y) -> listener.allChanged();

    /** A cache of views. It is told after each change, and must change nothing here. */
    public interface Listener {
        /** The tile may have begun or ceased to block sight. */
        void tileChanged(int x, int y);

        /** The tile dims sight by another amount, and may have begun or ceased to block it too. */
        default void dimmingChanged(int x, int y) {
            tileChanged(x, y);
        }

        /** The whole terrain has been replaced. */
        void allChanged();
    }

    private final Terrain terrain;
    private final DiagonalGaps gaps;
    private final TerrainUsers users;
    private final WeakListeners<Listener> listeners = new WeakListeners<>();
    private final TerrainListener follower = new Follower();

    /** The terrain's own layer, until the first amount makes a copy necessary. */
    private BitLayer transparent;

    /** For each tile, its smoke in the low byte and the sum of its entities and its shared smoke above that. */
    private int[] amounts = {};

    private char[] sharedSmoke = {};

    private @Nullable TileSet dimming;
    private int dimmingTiles;
    private int tilesInUse;

    private final class Follower implements TerrainListener {
        @Override
        public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
            if (before.transparent() != after.transparent()) {
                if (dimming != null) {
                    updateLayer(x, y);
                }
                listeners.tell(TILE_CHANGED, x, y);
            }
        }

        @Override
        public void terrainReplaced() {
            if (dimming != null) {
                copyLayer();
            }
            listeners.tell(ALL_CHANGED, 0, 0);
        }
    }

    public Opacity(Terrain terrain) {
        this(terrain, DiagonalGaps.OPEN);
    }

    public Opacity(Terrain terrain, DiagonalGaps gaps) {
        this.terrain = terrain;
        this.gaps = gaps;
        users = TerrainUsers.of(terrain);
        transparent = BitLayer.of(terrain.sightLayer());
        terrain.addWeakListener(follower);
    }

    public Terrain terrain() {
        return terrain;
    }

    public DiagonalGaps diagonalGaps() {
        return gaps;
    }

    /** Sets the smoke on a tile, from 0 for none to {@link #SOLID}. Setting what is already there costs one read. */
    public void setSmoke(int x, int y, int amount) {
        checkMayChange();
        Tile.checkOnMap(x, y, terrain.width(), terrain.height());
        checkAmount(amount);
        add(x, y, amount - smoke(x, y));
    }

    /**
     * Changes one source's share of the smoke on a tile, as each layer of gas does. The shares add to each other and to
     * what {@link #setSmoke} set, and none disturbs another.
     *
     * @param before the share that this source last gave the tile, or 0
     * @param after its new share, from 0 to {@link #SOLID}
     */
    public void changeSmokeShare(int x, int y, int before, int after) {
        checkMayChange();
        Tile.checkOnMap(x, y, terrain.width(), terrain.height());
        checkAmount(before);
        checkAmount(after);
        // A reset may have taken the share away already.
        int others = Math.max(sharedSmoke(x, y) - before, 0);
        setSharedSmoke(x, y, Math.min(others + after, Character.MAX_VALUE));
    }

    /** The smoke that {@link #setSmoke} put on a tile. Off the map there is none. */
    public int smoke(int x, int y) {
        return packed(x, y) & SOLID;
    }

    /** All the smoke and the entities on a tile together, at most {@link #SOLID}. */
    public int amount(int x, int y) {
        int packed = packed(x, y);
        return Math.min((packed & SOLID) + (packed >>> SMOKE_BITS), SOLID);
    }

    /** Whether the tile is opaque terrain, has a solid amount, or is off the map. */
    public boolean blocksSight(int x, int y) {
        return !transparent.get(x, y);
    }

    /** Adds a listener. It is held weakly, so the cache must keep it in a field. */
    public void addWeakListener(Listener listener) {
        listeners.add(listener);
    }

    public void removeListener(Listener listener) {
        listeners.remove(listener);
    }

    /** Adds the opacity of an entity to a tile, or with a negative amount takes it away. */
    void addEntity(int x, int y, int amount) {
        add(x, y, amount << SMOKE_BITS);
    }

    BitLayer transparent() {
        return transparent;
    }

    /** Whether the terrain alone hinders sight. */
    boolean isBare() {
        return tilesInUse == 0;
    }

    /** The tiles that dim sight without blocking it, if there are any. */
    @Nullable
    TileSet dimmingTiles() {
        return dimmingTiles == 0 ? null : dimming;
    }

    /** Whether any tile dims a view of this reach. None dims an unlimited one. */
    boolean dims(int reach) {
        return dimmingTiles > 0 && reach != FieldOfView.reach(FieldOfView.UNLIMITED);
    }

    /** How many tiles of its radius sight loses here. */
    int dimming(int x, int y) {
        int amount = amount(x, y);
        return amount == SOLID ? 0 : amount;
    }

    int sharedSmoke(int x, int y) {
        return sharedSmoke.length == 0 ? 0 : sharedSmoke[y * terrain.width() + x];
    }

    void setSharedSmoke(int x, int y, int sum) {
        int change = sum - sharedSmoke(x, y);
        if (change != 0) {
            sharedSmoke = sharedSmoke.length == 0 ? new char[terrain.width() * terrain.height()] : sharedSmoke;
            sharedSmoke[y * terrain.width() + x] = (char) sum;
            add(x, y, change << SMOKE_BITS);
        }
    }

    /** The tiles that have any smoke or opaque entity, in reading order. */
    int[] tilesInUse() {
        IntArrayList tiles = new IntArrayList();
        for (int i = 0; !isBare() && i < amounts.length; i++) {
            if (amounts[i] != 0) {
                tiles.add(Tile.of(i % terrain.width(), i / terrain.width()));
            }
        }
        return tiles.toIntArray();
    }

    void clearSmoke() {
        for (int i = 0; !isBare() && i < amounts.length; i++) {
            if (amounts[i] != 0) {
                add(i % terrain.width(), i / terrain.width(), -(amounts[i] & SOLID));
                setSharedSmoke(i % terrain.width(), i / terrain.width(), 0);
            }
        }
    }

    void checkMayChange() {
        users.checkMayChange("change what blocks sight");
    }

    static void checkAmount(int amount) {
        if (amount < 0 || amount > SOLID) {
            throw new IllegalArgumentException(
                    "An opacity must be from 0 to " + SOLID + ", which blocks sight, not " + amount + ".");
        }
    }

    private int packed(int x, int y) {
        return amounts.length > 0 && terrain.contains(x, y) ? amounts[y * terrain.width() + x] : 0;
    }

    private void add(int x, int y, int change) {
        if (change == 0) {
            return;
        }
        users.finishLoops();
        TileSet dim = dimming == null ? allocate() : dimming;
        int dimmed = dimming(x, y);
        boolean blocked = blocksSight(x, y);
        int before = packed(x, y);
        amounts[y * terrain.width() + x] = before + change;
        tilesInUse += (before == 0 ? 1 : 0) - (before + change == 0 ? 1 : 0);
        updateLayer(x, y);
        int dims = dimming(x, y);
        if (dims != dimmed) {
            dimmingTiles += Integer.signum(dims) - Integer.signum(dimmed);
            if (dims == 0) {
                dim.remove(x, y);
            } else {
                dim.add(x, y);
            }
            listeners.tell(DIMMING_CHANGED, x, y);
        } else if (blocked != blocksSight(x, y)) {
            listeners.tell(TILE_CHANGED, x, y);
        }
    }

    private TileSet allocate() {
        amounts = new int[terrain.width() * terrain.height()];
        transparent = new BitLayer(terrain.width(), terrain.height(), users);
        copyLayer();
        dimming = new TileSet(terrain.width(), terrain.height());
        return dimming;
    }

    private void updateLayer(int x, int y) {
        transparent.set(x, y, terrain.isTransparent(x, y) && amount(x, y) < SOLID);
    }

    private void copyLayer() {
        BitBlocks bare = BitLayer.of(terrain.sightLayer()).blocks();
        for (int y = 0; y < terrain.height(); y += 8) {
            for (int x = 0; x < terrain.width(); x += 8) {
                transparent.setBlock(x, y, bare.get(bare.indexOf(x, y)));
            }
        }
        for (int i = 0; !isBare() && i < amounts.length; i++) {
            if (amounts[i] != 0) {
                updateLayer(i % terrain.width(), i / terrain.width());
            }
        }
    }
}
