package quiver.areas;

import com.artemis.annotations.SkipWire;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.internal.tiles.Blocks;
import quiver.internal.tiles.TerrainUsers;
import quiver.sight.Opacity;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.tiles.TileVisitor;

/**
 * A whole-number amount on each tile that spreads and decays, as gas, fire or scent does. The game calls {@link #step},
 * usually once a turn.
 *
 * <pre>{@code
 * AmountLayer gas = new AmountLayer(terrain).spread(80).decay(2, 1);
 * gas.add(x, y, 5000);
 * gas.step();
 * }</pre>
 *
 * <p>In a step, every tile at once gives an equal share to each open tile on its four sides, and then decays. Spreading neither
 * makes nor loses any amount, except at {@link #MAX}. Shares round down, so a thin enough amount stays where it is. The result is
 * the same on every machine.
 *
 * <p>The amounts are saved, hashed and reset with a world that has the layer as a service, or in a final {@code @Saved}
 * field, which is the way to have several. The rules are not saved, so set them while building the world.
 *
 * <p>A step costs the 8x8 blocks that hold any amount, whatever the size of the map. Memory is about 4 bytes a tile, and 3 more to
 * dim sight. Nothing allocates. While nothing changes, any number of threads may read it.
 */
@SkipWire
@SavedAs("amounts")
public final class AmountLayer implements Stateful {
    /** The most that a tile can hold. */
    public static final int MAX = AmountGrid.MAX;

    private static final int PERCENT = 100;

    /** A tile and its four neighbours. */
    private static final int SHARERS = 5;

    private final Terrain terrain;
    private final TerrainUsers users;
    private final AmountGrid grid;
    private final TerrainListener follower = new Follower();
    private final TileVisitor emptier = (x, y) -> put(x, y, 0);
    private Predicate<TerrainType> opens = type -> type.transparent() || type.walkable();
    private int share = fraction(PERCENT, SHARERS * PERCENT);
    private int kept = Lanes.WHOLE;
    private int loss;
    private @Nullable Smoke smoke;

    private final class Follower implements TerrainListener {
        @Override
        public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
            grid.setOpen(x, y, opens.test(after));
        }

        @Override
        public void terrainReplaced() {
            findOpenTiles();
        }
    }

    /** An empty layer that spreads at full speed through all but walls, and never decays. */
    public AmountLayer(Terrain terrain) {
        this.terrain = terrain;
        users = TerrainUsers.of(terrain);
        grid = new AmountGrid(terrain.width(), terrain.height());
        findOpenTiles();
        terrain.addWeakListener(follower);
    }

    /** Sets the speed of spreading, from 0 for none to 100, at which a tile gives a fifth to each neighbour. */
    public AmountLayer spread(int percent) {
        checkMayChange();
        share = fraction(check("spread in percent", percent, 0, PERCENT), SHARERS * PERCENT);
        return this;
    }

    /** Sets what each tile loses in a step: a percentage, rounded to a whole amount that is never 0, and then a fixed amount. */
    public AmountLayer decay(int percent, int amount) {
        checkMayChange();
        check("decay in percent", percent, 0, PERCENT);
        loss = check("fixed decay", amount, 0, MAX);
        kept = fraction(PERCENT - percent, PERCENT);
        return this;
    }

    /**
     * Sets which terrain is open, such as what burns. At first that is every type that is transparent or walkable. A closed tile
     * takes no amount, and one that closes loses its amount in the next step. This reads the whole map.
     */
    public AmountLayer through(Predicate<TerrainType> open) {
        checkMayChange();
        opens = Objects.requireNonNull(open, "open");
        findOpenTiles();
        return this;
    }

    /**
     * Has the amounts add to the {@linkplain Opacity#amount smoke} on their tiles from now on. Other layers' smoke and the
     * game's own stay. Call it once, before any load. A step then also costs a visit to each smoky tile.
     *
     * @param opacity usually that of the world's {@code SightSystem}, which saves the smoke
     * @param amountPerTile the amount that shortens sight by one tile
     */
    @SuppressWarnings("ReferenceEquality")
    public AmountLayer dimSight(Opacity opacity, int amountPerTile) {
        checkMayChange();
        check("amount that shortens sight by a tile", amountPerTile, 1, MAX);
        if (opacity.terrain() != terrain) {
            throw new IllegalArgumentException("This opacity belongs to another terrain than the layer.");
        }
        if (smoke != null) {
            throw new IllegalStateException("This layer dims sight already. Call dimSight() once.");
        }
        smoke = new Smoke(opacity, amountPerTile);
        smoke.follow(grid);
        return this;
    }

    /** The amount on a tile. Off the map it is 0. */
    public int get(int x, int y) {
        return terrain.contains(x, y) ? grid.get(x, y) : 0;
    }

    /** Sets the amount on a tile of the map, from 0 to {@link #MAX}. A closed tile is emptied instead. */
    public void set(int x, int y, int amount) {
        checkMayChange();
        Tile.checkOnMap(x, y, terrain.width(), terrain.height());
        check("amount", amount, 0, MAX);
        put(x, y, grid.isOpen(x, y) ? amount : 0);
    }

    /** Adds to the amount on a tile, or takes away from it. The result stops at 0 and at {@link #MAX}. */
    public void add(int x, int y, int change) {
        set(x, y, (int) Math.max(0, Math.min((long) get(x, y) + change, MAX)));
    }

    /** The same for each tile of an area that is on the map. */
    public void add(TileSet area, int change) {
        for (int blockY = area.minBlockY(); blockY <= area.maxBlockY(); blockY++) {
            for (int blockX = area.minBlockX(); blockX <= area.maxBlockX(); blockX++) {
                long onMap = Blocks.onMap(blockX, blockY, terrain.width(), terrain.height());
                for (long tiles = area.block(blockX, blockY) & onMap; tiles != 0; tiles &= tiles - 1) {
                    int bit = Long.numberOfTrailingZeros(tiles);
                    add(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit), change);
                }
            }
        }
    }

    /** Spreads and decays once. */
    public void step() {
        checkMayChange();
        users.finishLoops();
        grid.step(share, kept, loss);
        if (smoke != null) {
            smoke.follow(grid);
        }
        grid.dropEmpty();
    }

    /**
     * Replaces a set with the tiles that have at least this amount, from 1 to {@link #MAX}, and returns it. The set is a copy,
     * so the layer may change while it is visited. Its window grows to cover the map.
     */
    public TileSet tiles(int atLeast, TileSet into) {
        check("least amount", atLeast, 1, MAX);
        into.clearToCover(0, 0, Blocks.covering(terrain.width()), Blocks.covering(terrain.height()));
        for (int place = 0; place < grid.activeCount(); place++) {
            into.addBlock(grid.blockX(place), grid.blockY(place), grid.atLeast(place, atLeast));
        }
        return into;
    }

    /**
     * The {@link Tile} that has the most of the four beside x,y, which is the next step along a scent. It is {@link Tile#NONE} if
     * none has more than x,y. Of equals it is the first in reading order.
     */
    public int strongestNeighbour(int x, int y) {
        int strongest = Tile.NONE;
        int most = get(x, y);
        for (int side = 1; side < 9; side += 2) {
            int nearX = x + side % 3 - 1;
            int nearY = y + side / 3 - 1;
            if (get(nearX, nearY) > most && grid.isOpen(nearX, nearY)) {
                most = get(nearX, nearY);
                strongest = Tile.of(nearX, nearY);
            }
        }
        return strongest;
    }

    /** Empties every tile. Call it after {@link Terrain#replace} if the amounts should not stay. */
    @Override
    public void reset() {
        checkMayChange();
        if (smoke != null) {
            grid.sortActive();
            forEachTile(emptier);
        }
        users.finishLoops();
        grid.clear();
    }

    @Override
    public void save(StateWriter out) {
        IntArrayList listed = new IntArrayList();
        forEachTile((x, y) -> listed.add(Tile.of(x, y)));
        int[] tiles = listed.intStream().sorted().toArray();
        int[] amounts = new int[tiles.length];
        int[] added = new int[tiles.length];
        for (int i = 0; i < tiles.length; i++) {
            amounts[i] = get(Tile.x(tiles[i]), Tile.y(tiles[i]));
            added[i] = smoke == null ? 0 : smoke.added(Tile.x(tiles[i]), Tile.y(tiles[i]));
        }
        out.putArray("tiles", tiles).putArray("amounts", amounts);
        if (IntStream.of(added).anyMatch(amount -> amount > 0)) {
            out.putArray("smoke", added);
        }
    }

    @Override
    public void load(StateReader in) {
        int[] tiles = in.getInts("tiles", in.length("tiles"), 0, Integer.MAX_VALUE);
        in.require(
                IntStream.of(tiles).allMatch(tile -> terrain.contains(Tile.x(tile), Tile.y(tile))),
                "tiles",
                "leave the map");
        int[] amounts = in.getInts("amounts", tiles.length, 1, MAX);
        boolean smoky = in.has("smoke");
        in.require(
                !smoky || smoke != null,
                "smoke",
                "comes from a layer that dims sight, and this one does not. Call dimSight() before loading");
        int[] added = smoky ? in.getInts("smoke", tiles.length, 0, Opacity.SOLID) : new int[tiles.length];
        in.then(() -> {
            for (int i = 0; i < tiles.length; i++) {
                grid.set(Tile.x(tiles[i]), Tile.y(tiles[i]), amounts[i]);
                if (smoke != null) {
                    smoke.setAdded(Tile.x(tiles[i]), Tile.y(tiles[i]), added[i]);
                }
            }
        });
    }

    /** How many blocks the next step starts from. */
    int activeBlocks() {
        return grid.activeCount();
    }

    private void put(int x, int y, int amount) {
        users.finishLoops();
        grid.set(x, y, amount);
        if (smoke != null) {
            smoke.follow(x, y, amount);
        }
    }

    private void forEachTile(TileVisitor visitor) {
        for (int place = 0; place < grid.activeCount(); place++) {
            for (long tiles = grid.atLeast(place, 1); tiles != 0; tiles &= tiles - 1) {
                int bit = Long.numberOfTrailingZeros(tiles);
                visitor.visit(Blocks.tileX(grid.blockX(place), bit), Blocks.tileY(grid.blockY(place), bit));
            }
        }
    }

    private void findOpenTiles() {
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                grid.setOpen(x, y, opens.test(terrain.get(x, y)));
            }
        }
    }

    private void checkMayChange() {
        users.checkMayChange("change a layer of amounts");
    }

    /** Rounded up, so that round amounts give round results: 10% of 1,000 is 100. */
    private static int fraction(int part, int whole) {
        return (part * Lanes.WHOLE + whole - 1) / whole;
    }

    private static int check(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(
                    "The " + what + " must be from " + min + " to " + max + ", not " + value + ".");
        }
        return value;
    }
}
