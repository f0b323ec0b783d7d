package quiver.paths;

import quiver.internal.listeners.WeakListeners;
import quiver.internal.tiles.TerrainUsers;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * A cost for each tile on top of its terrain's, such as danger, for the rules that {@linkplain MoveRule#withExtraCosts
 * take it}. Their routes and fields follow its changes. It takes a byte a tile, allocates nothing, and is saved if it is a
 * service of the world.
 *
 * <p>A reset of the world empties it, and a parallel loop may not change it.
 */
@SavedAs("extra costs")
public final class ExtraCosts implements Stateful {
    private static final WeakListeners.News<WalkMap> TILE_CHANGED = WalkMap::refresh;

    final Terrain terrain;
    final WeakListeners<WalkMap> followers = new WeakListeners<>();

    private final byte[] costs;
    private int costlyTiles;

    /** Starts with 0 on every tile. */
    public ExtraCosts(Terrain terrain) {
        this.terrain = terrain;
        costs = new byte[terrain.width() * terrain.height()];
    }

    /** The extra cost of a tile, which is 0 off the map. */
    public int get(int x, int y) {
        return terrain.contains(x, y) ? Byte.toUnsignedInt(costs[y * terrain.width() + x]) : 0;
    }

    /** Sets the extra cost of a tile, from 0 to {@value TerrainType#MAX_COST}. */
    public void set(int x, int y, int cost) {
        TerrainUsers users = TerrainUsers.of(terrain);
        users.checkMayChange("change extra costs");
        Tile.checkOnMap(x, y, terrain.width(), terrain.height());
        if (cost < 0 || cost > TerrainType.MAX_COST) {
            throw new IllegalArgumentException(
                    "An extra cost must be from 0 to " + TerrainType.MAX_COST + ", not " + cost + ".");
        }
        users.finishLoops();
        store(y * terrain.width() + x, (byte) cost);
    }

    /** Sets every tile to 0, in one pass over the map if any is not. */
    public void clear() {
        TerrainUsers.of(terrain).checkMayChange("change extra costs");
        TerrainUsers.of(terrain).finishLoops();
        for (int tile = 0; costlyTiles > 0; tile++) {
            store(tile, (byte) 0);
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putArray("costs", costs);
    }

    @Override
    public void load(StateReader in) {
        byte[] stored = in.getArray("costs", byte[].class, costs.length);
        in.then(() -> {
            for (int tile = 0; tile < stored.length; tile++) {
                store(tile, stored[tile]);
            }
        });
    }

    @Override
    public void reset() {
        clear();
    }

    private void store(int tile, byte cost) {
        if (costs[tile] != cost) {
            costlyTiles += (cost == 0 ? 0 : 1) - (costs[tile] == 0 ? 0 : 1);
            costs[tile] = cost;
            followers.tell(TILE_CHANGED, tile % terrain.width(), tile / terrain.width());
        }
    }
}
