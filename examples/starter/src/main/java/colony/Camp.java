package colony;

import quiver.index.TileIndex;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.state.Saved;
import quiver.tiles.Tile;
import quiver.world.Handle;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;

/** Counts ore, takes on haulers, and keeps the player's flag. */
@SuppressWarnings("NullAway.Init")
final class Camp extends QuiverSystem {
    private static final int ORE_PER_HAULER = 5;
    private static final int MAX_TRIES = 200;

    private TileIndex tiles;
    private WalkMap ground;
    private Hauling hauling;
    private RandomStream luck;

    // Components, tables and actions are saved by themselves. A system marks what matters.
    @Saved
    private int home;

    @Saved
    private long flag = Handle.NONE;

    @Saved
    private int bunks;

    @Saved
    private int ore;

    @Override
    protected void initialize() {
        luck = world.random("hiring");
    }

    void found(int tile, int founders, int bunks) {
        home = tile;
        this.bunks = bunks;
        world.reserve(Hauling.HAULER, bunks);
        tiles.spawn(Prefab.EMPTY, Colony.CAMP, tile);
        for (int i = 0; i < founders; i++) {
            hire();
        }
    }

    /** Sends idle haulers to a tile, if they can get there. */
    void plantFlag(int tile) {
        if (isReachable(Tile.x(tile), Tile.y(tile))) {
            world.delete(world.resolve(flag));
            flag = world.handle(tiles.spawn(Prefab.EMPTY, Colony.FLAG, tile));
        }
    }

    void receiveOre() {
        ore++;
        if (ore % ORE_PER_HAULER == 0 && haulers() < bunks) {
            hire();
        }
    }

    int home() {
        return home;
    }

    int ore() {
        return ore;
    }

    int haulers() {
        return tiles.count(Colony.HAULER);
    }

    /** The flag's tile, or {@link Tile#NONE}. */
    int flag() {
        return tiles.tile(world.resolve(flag));
    }

    /** A free tile near the camp from which a hauler can walk to it, or {@link Tile#NONE} if the land is full. */
    private int freeTile() {
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            int reach = 1 + tries / 2;
            int x = Tile.x(home) + luck.between(-reach, reach);
            int y = Tile.y(home) + luck.between(-reach, reach);
            if (isReachable(x, y) && !tiles.isOccupied(x, y, Colony.HAULER)) {
                return Tile.of(x, y);
            }
        }
        return Tile.NONE;
    }

    private void hire() {
        int tile = freeTile();
        if (tile != Tile.NONE) {
            hauling.hire(tile);
        }
    }

    private boolean isReachable(int x, int y) {
        return ground.connected(Tile.x(home), Tile.y(home), x, y);
    }
}
