package colony;

import quiver.index.TileIndex;
import quiver.paths.DistanceField;
import quiver.paths.WalkMap;
import quiver.state.Saved;
import quiver.tiles.Tile;
import quiver.world.Handle;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.Restart;

/** Counts ore, takes on haulers, and shows them the way home and to the player's flag. */
@SuppressWarnings("NullAway.Init")
final class Camp extends QuiverSystem {
    private static final int ORE_PER_HAULER = 5;

    private TileIndex tiles;
    private WalkMap ground;
    private Hauling hauling;

    // One field of distances steers any number of walkers to one goal.
    private DistanceField toHome;
    private DistanceField toFlag;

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
        toHome = new DistanceField(ground);
        toFlag = new DistanceField(ground);
        world.events(Restart.class).subscribe(restart -> survey());
    }

    void found(int tile, int founders, int bunks) {
        home = tile;
        this.bunks = bunks;
        hauling.reserve(bunks);
        tiles.spawn(Prefab.EMPTY, Colony.CAMP, tile);
        for (int i = 0; i < founders; i++) {
            hauling.hire(tile);
        }
        survey();
    }

    /** Sends idle haulers to a tile, if they can get there. */
    void plantFlag(int tile) {
        if (ground.connected(Tile.x(home), Tile.y(home), Tile.x(tile), Tile.y(tile))) {
            world.delete(world.resolve(flag));
            flag = world.handle(tiles.spawn(Prefab.EMPTY, Colony.FLAG, tile));
            survey();
        }
    }

    void receiveOre() {
        ore++;
        if (ore % ORE_PER_HAULER == 0 && haulers() < bunks) {
            hauling.hire(home);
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

    int stepHome(int x, int y) {
        return toHome.stepToward(x, y);
    }

    int stepToFlag(int x, int y) {
        return toFlag.stepToward(x, y);
    }

    /** The fields follow from what is saved, so they are worked out again after a load. */
    private void survey() {
        toHome.setGoal(Tile.x(home), Tile.y(home));
        toFlag.clearGoals();
        int planted = world.resolve(flag);
        if (planted != QuiverWorld.NO_ENTITY) {
            toFlag.addGoal(tiles.x(planted), tiles.y(planted));
        }
    }
}
