package quiver.turns;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.annotations.All;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.effects.Effect;
import quiver.effects.Effects;
import quiver.effects.SecondDose;
import quiver.index.Crowd;
import quiver.index.Kinds;
import quiver.index.StepRule;
import quiver.index.TileIndex;
import quiver.projectiles.Landing;
import quiver.projectiles.ProjectileSystem;
import quiver.projectiles.ProjectileType;
import quiver.random.Rolls;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.Prefetcher;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.Reads;
import quiver.world.Table;
import quiver.world.Writes;

/** Ants that walk, dig, spit, sleep, breed and die, with every way of sharing work in one world. */
class ColonyTest {
    private static final int SIDE = 250;
    private static final Prefab ANT = Prefab.EMPTY.withRow(Stomachs.class).withRow(Ages.class);
    private static final ProjectileType SPIT =
            ProjectileType.of(Prefab.EMPTY, 0).withBreakChances(1, 1);

    public static final class Stomach extends Packed {}

    static final class Stomachs extends Table<Stomach> {
        int[] hunger;
    }

    public static final class Age extends Packed {}

    static final class Ages extends Table<Age> {
        long[] lived;
    }

    @All(Stomach.class)
    @Reads({TurnSystem.class, Effects.class, ProjectileSystem.class})
    @Writes(Stomachs.class)
    static final class Starving extends PackedSystem {
        Stomachs stomachs;
        TurnSystem turns;

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) {
                stomachs.hunger[row] += turns.speed(entity(row));
            }
        }
    }

    @All(Age.class)
    @Reads(ActionQueue.class)
    @Writes(Ages.class)
    static final class Ageing extends PackedSystem {
        Ages ages;
        ActionQueue actions;
        SightSystem sight;

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) {
                ages.lived[row] += actions.milliseconds().now() + sight.nearestVisible(entity(row), Kinds.CREATURE);
            }
        }
    }

    static final class Walking extends QuiverSystem {
        private final StepRule rule = this::step;
        TurnSystem turns;
        TileIndex tiles;
        Terrain terrain;

        @Override
        protected void processSystem() {
            Crowd crowd = turns.crowd();
            crowd.sortByPlace();
            crowd.step(rule);
        }

        private int step(int ant, int x, int y) {
            int way = Rolls.below(Rolls.of(world.clock().frames(), ant), 9);
            int toX = x + way % 3 - 1;
            int toY = y + way / 3 - 1;
            boolean free =
                    terrain.walkLayer().get(toX, toY) && tiles.first(toX, toY, Kinds.CREATURE) == QuiverWorld.NO_ENTITY;
            return free ? Tile.of(toX, toY) : Tile.NONE;
        }
    }

    static final class Living extends TurnPhase {
        TurnSystem turns;
        TileIndex tiles;
        Terrain terrain;
        SightSystem sight;
        ProjectileSystem projectiles;
        ActionQueue actions;
        Effects effects;
        private Effect sleep;
        private ActionType hatching;

        @Override
        protected void initialize() {
            sleep = effects.defineInTurns("asleep", SecondDose.REFRESH)
                    .onStart(turns::freeze)
                    .onEnd((ant, cause) -> turns.thaw(ant));
            hatching = actions.define("hatching", (mother, none) -> hatch(tiles.x(mother), tiles.y(mother)));
            world.events(Landing.class).subscribe(landing -> {
                if (landing.cause == Landing.Cause.ENTITY) {
                    world.delete(landing.struck);
                }
            });
            turns.onTurn(ant -> world.random("joining").nextInt(3) == 0 ? 70 : TurnSystem.JOIN_CROWD);
        }

        @Override
        protected int decide(int ant) {
            return sight.nearestVisible(ant, Kinds.CREATURE);
        }

        @Override
        protected void act(int ant, int other) {
            if (!world.isAlive(other)) {
                return;
            }
            switch (world.random("acts").nextInt(40)) {
                case 0 -> turns.setSpeed(other, 20 + world.random("speeds").nextInt(300));
                case 1 -> sleep.apply(other, 2);
                case 2 -> turns.leaveCrowd(other);
                case 3 -> world.delete(other);
                case 4, 5, 6 -> actions.schedule(hatching, 20, world.handle(ant));
                case 7 -> terrain.set(tiles.x(ant), (tiles.y(ant) + 1) % SIDE, TerrainType.FLOOR);
                case 8, 9 -> projectiles.fire(SPIT, ant, tiles.x(ant), (tiles.y(ant) + 6) % SIDE);
                default -> {}
            }
        }

        void hatch(int x, int y) {
            int ant = tiles.spawn(ANT, Kinds.CREATURE, x, y);
            sight.add(ant, 3);
            turns.add(ant, 60 + ant % 90);
        }
    }

    @ParameterizedTest
    @CsvSource({"300, false, 24", "300, true, 24", Prefetcher.ENTITIES_IN_CACHE + 2000 + ", true, 6"})
    void theGameIsTheSameOnAnyNumberOfThreadsAndWhenItIsLoadedIntoAnotherWorld(
            int ants, boolean inRealTime, int steps) {
        QuiverWorld alone = colony(1, ants, inRealTime);
        QuiverWorld shared = colony(3, ants, inRealTime);
        QuiverWorld loaded = colony(2, 0, inRealTime);
        try {
            assertThat(shared.stages()).anyMatch(stage -> stage.size() == 2);
            for (int step = 0; step < steps; step++) {
                if (step % 3 == 0) {
                    loaded.restore(alone.snapshot());
                }
                for (QuiverWorld world : List.of(alone, shared, loaded)) {
                    world.getSystem(TurnSystem.class).setEnabled(step != 15);
                    world.process();
                }
                assertThat(List.of(shared.stateHash(), loaded.stateHash()))
                        .as("step %d", step)
                        .containsOnly(alone.stateHash());
            }
            assertThat(alone.getSystem(TurnSystem.class).crowdTurns()).isGreaterThan(ants / 4);
            assertThat(alone.getSystem(ProjectileSystem.class).stepsTaken()).isPositive();
        } finally {
            List.of(alone, shared, loaded).forEach(QuiverWorld::dispose);
        }
    }

    private static QuiverWorld colony(int threads, int ants, boolean inRealTime) {
        ActionQueue actions = new ActionQueue();
        TurnSystem turns = new TurnSystem(actions);
        Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.FLOOR);
        IntStream.range(0, SIDE * SIDE / 21).forEach(i -> terrain.set(21 * i % SIDE, 21 * i / SIDE, TerrainType.WALL));
        Living living = new Living();
        QuiverWorld world = QuiverWorld.builder()
                .threads(threads)
                .flags("asleep")
                .register("spit", SPIT)
                .service(terrain, new TileIndex(SIDE, SIDE), new Effects())
                .with(actions, turns, new Walking(), new ProjectileSystem(actions, Kinds.custom(0)))
                .with(new SightSystem(), living, new Starving(), new Ageing())
                .build();
        if (inRealTime) {
            turns.runInRealTime(60);
        }
        IntStream.range(0, ants).forEach(i -> living.hatch((3 * i + 1) % SIDE, (3 * i + 1) / SIDE));
        return world;
    }
}
