package quiver.bench.walkers;

import quiver.actions.ActionQueue;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.walkers.WalkEnded;
import quiver.walkers.WalkerSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** The errands as a game would run them: five steps a second, at 60 frames. */
final class QuiverErrands extends Errands {
    private static final int STEP_MILLIS = 200;
    private static final int FRAMES_PER_STEP = 12;

    private final TileIndex tiles;
    private final WalkerSystem walkers;
    private final QuiverWorld world;

    QuiverErrands(Terrain terrain, boolean swaps) {
        super(terrain);
        ActionQueue actions = new ActionQueue();
        tiles = new TileIndex(terrain);
        walkers = new WalkerSystem(actions, map);
        walkers.allowSwaps(swaps);
        world = QuiverWorld.builder()
                .service(terrain, tiles)
                .with(actions, walkers)
                .build();
        for (int start : starts) {
            int walker = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, start);
            walkers.add(walker, map, STEP_MILLIS);
            send(walker);
        }
        world.events(WalkEnded.class).subscribe(end -> {
            arrivals++;
            goals[end.walker] = goalFrom(tile(end.walker));
            send(end.walker);
        });
        walkers.findRoutesNow();
    }

    @Override
    void step() {
        for (int frame = 0; frame < FRAMES_PER_STEP; frame++) {
            world.process();
        }
    }

    @Override
    int tile(int walker) {
        return tiles.tile(walker);
    }

    private void send(int walker) {
        walkers.walkTo(walker, Tile.x(goals[walker]), Tile.y(goals[walker]));
    }
}
