package quiver.adoption.gdx;

import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;
import quiver.worldgen.Caves;

/** The simulation, which knows nothing of libGDX: bats that flit about a cave. */
@SuppressWarnings("NullAway.Init")
final class Flock extends QuiverSystem {
    static final int SIDE = 64;
    static final int BATS = 50;

    private static final int FLIT_MILLIS = 50;

    private ActionQueue actions;
    private Terrain terrain;
    private TileIndex tiles;
    private RandomStream random;

    static WorldBuilder builder() {
        return QuiverWorld.builder()
                .service(Caves.generate(SIDE, SIDE, 1), new TileIndex(SIDE, SIDE))
                .with(new ActionQueue(), new Flock());
    }

    @Override
    protected void initialize() {
        random = world.random("bats");
        ActionType flit = actions.define("flit", (bat, payload) -> flit(bat));
        while (tiles.count(Kinds.CREATURE) < BATS) {
            int x = random.nextInt(SIDE);
            int y = random.nextInt(SIDE);
            if (terrain.isWalkable(x, y)) {
                int bat = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, x, y);
                actions.repeat(flit, random.nextInt(FLIT_MILLIS), FLIT_MILLIS, bat, 0);
            }
        }
    }

    private void flit(int bat) {
        int x = tiles.x(bat) + random.between(-1, 1);
        int y = tiles.y(bat) + random.between(-1, 1);
        if (terrain.isWalkable(x, y)) {
            tiles.move(bat, x, y);
        }
    }
}
