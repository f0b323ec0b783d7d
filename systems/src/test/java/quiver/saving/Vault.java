package quiver.saving;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import java.util.List;
import java.util.stream.IntStream;
import quiver.actions.ActionQueue;
import quiver.collision.Colliders;
import quiver.index.TileIndex;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.projectiles.ProjectileSystem;
import quiver.random.RandomStream;
import quiver.saving.Pieces.Healing;
import quiver.saving.Pieces.Healings;
import quiver.saving.Pieces.Vital;
import quiver.saving.Pieces.Vitals;
import quiver.sight.Explored;
import quiver.sight.SightSystem;
import quiver.state.Saved;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.turns.TurnSystem;
import quiver.world.PackedSystem;
import quiver.world.QuiverWorld;

/** A small game that uses every part with state, and folds every id, ticket and order that it meets into a trace. */
final class Vault {
    private static final List<TerrainType> PALETTE =
            List.of(TerrainType.FLOOR, TerrainType.WALL, TerrainType.CLOSED_DOOR, Pieces.MUD);

    final Trace trace = new Trace();
    final ActionQueue actions = new ActionQueue();
    final TurnSystem turns = new TurnSystem(actions);
    final SightSystem sight = new SightSystem();
    final ProjectileSystem projectiles = new ProjectileSystem(actions, Pieces.FLYING);
    final Colliders colliders = new Colliders();
    final Rules rules = new Rules();
    final Terrain terrain;
    final TileIndex tiles;
    final Explored explored;
    final QuiverWorld world;
    private final byte[] map;

    /** What must be known before the world is built. */
    record Size(int width, int height) {
        static final Size USUAL = new Size(37, 26);
    }

    static final class Trace {
        @Saved
        long digest;

        void add(long value) {
            digest = 31 * digest + value;
        }
    }

    @All({Vital.class, Healing.class})
    @SuppressWarnings("NullAway.Init")
    static final class Heal extends PackedSystem {
        private Vitals vitals;
        private Healings healings;
        private Trace trace;

        @Override
        protected void process(int count) {
            for (int row = 0; row < count; row++) {
                vitals.health[row] += (float) healings.rate[row] * world.delta;
            }
            // A sum, since the order of rows may differ between releases. The state hash covers that order.
            trace.add(IntStream.range(0, vitals.size())
                    .mapToLong(row -> (vitals.entity(row) + 1L) * Float.floatToIntBits(vitals.health[row]))
                    .sum());
        }
    }

    @All(Pieces.Poisoned.class)
    @SuppressWarnings("NullAway.Init")
    static final class Ail extends IteratingSystem {
        private ComponentMapper<Pieces.Poisoned> poisons;
        private ActionQueue actions;
        private Trace trace;

        @Override
        protected void process(int entity) {
            trace.add(entity + poisons.get(entity).doses + actions.remaining(poisons.get(entity).ticket));
        }
    }

    /** An empty vault, ready to be loaded or {@linkplain #begin begun}. */
    Vault(Size size) {
        terrain = new Terrain(size.width, size.height, TerrainType.WALL);
        tiles = new TileIndex(size.width, size.height);
        explored = new Explored(terrain);
        map = new byte[size.width * size.height];
        projectiles.stopAt(colliders);
        world = QuiverWorld.builder()
                .capacity(16)
                .service(terrain)
                .service(tiles)
                .service(new WalkMap(terrain, Moves.EIGHT_WAY))
                .service(colliders)
                .service(explored)
                .service(trace)
                .register("rat", Pieces.RAT)
                .register("dart", Pieces.DART)
                .register("mud", Pieces.MUD)
                .register("stump", Pieces.STUMP)
                .saves(Pieces.Shiny.class)
                // Sight runs first, so that frames end with stale views.
                .with(sight, actions, turns, rules, projectiles, new Heal(), new Ail())
                .build();
        explored.follow(sight.party("heroes"));
    }

    static Vault begun(long seed) {
        Vault vault = new Vault(Size.USUAL);
        vault.begin(seed);
        return vault;
    }

    void begin(long seed) {
        world.reset(seed);
        RandomStream random = world.random("map");
        for (int tile = 0; tile < map.length; tile++) {
            map[tile] = (byte) Math.max(random.nextInt(20) - 16, 0);
        }
        terrain.replace(PALETTE, map);
        rules.populate();
    }

    /** Runs frames, each followed by input that leaves changes for the next to take in, and returns the trace. */
    long play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            world.process();
            rules.takeInput();
            trace.add(explored.count());
        }
        return trace.digest;
    }
}
