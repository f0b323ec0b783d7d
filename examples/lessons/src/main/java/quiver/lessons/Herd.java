package quiver.lessons;

import java.util.Arrays;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** The small game that the last lessons measure: sheep that wander and look about, and a census of them. */
@SuppressWarnings("NullAway.Init")
final class Herd {
    static final int SHEEP = 1000;

    private Herd() {}

    /** A careless census makes garbage on every frame. */
    static QuiverWorld build(boolean careless) {
        Terrain terrain = new Terrain(128, 128, TerrainType.FLOOR);
        return QuiverWorld.builder()
                .service(terrain, new TileIndex(terrain))
                .with(new Wandering(), new ActionQueue(), new SightSystem(), new Census(careless))
                .build();
    }

    static final class Wandering extends QuiverSystem {
        private ActionQueue actions;
        private Terrain terrain;
        private TileIndex tiles;
        private SightSystem sight;
        private RandomStream random;

        @Override
        protected void initialize() {
            random = world.random("sheep");
            ActionType step = actions.define("step", (sheep, payload) -> step(sheep));
            actions.reserve(SHEEP);
            for (int i = 0; i < SHEEP; i++) {
                int sheep = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, random.nextInt(128), random.nextInt(128));
                sight.add(sheep, 6);
                actions.repeat(step, random.nextInt(200), 200, sheep, 0);
            }
        }

        private void step(int sheep) {
            if (sight.nearestVisible(sheep, Kinds.CREATURE) == QuiverWorld.NO_ENTITY) return;
            int x = tiles.x(sheep) + random.between(-1, 1);
            int y = tiles.y(sheep) + random.between(-1, 1);
            if (terrain.isWalkable(x, y)) tiles.move(sheep, x, y);
        }
    }

    static final class Census extends QuiverSystem {
        private final boolean careless;
        private TileIndex tiles;
        private int[] sheepInPaddock = new int[32 * 32];

        Census(boolean careless) {
            this.careless = careless;
        }

        @Override
        protected void processSystem() {
            if (careless) {
                sheepInPaddock = new int[32 * 32];
            } else {
                Arrays.fill(sheepInPaddock, 0);
            }
            try (Hits sheep = tiles.all(Kinds.CREATURE)) {
                while (sheep.next()) sheepInPaddock[tiles.y(sheep.entity()) / 4 * 32 + tiles.x(sheep.entity()) / 4]++;
            }
        }
    }
}
