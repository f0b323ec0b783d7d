package quiver.projectiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.actions.ActionQueue;
import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.index.Kinds;
import quiver.index.PlacementListener;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.state.Snapshot;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** The model is the same game on one thread, which sweeps each step as it is taken. */
class ObstacleSweepsTest {
    private static final int SIDE = 128;
    private static final int STONES = 3000;
    private static final int LEAST_FRAMES = 150;

    /** Sharing pauses for a while on a busy machine, so a test plays on until it has happened. */
    private static final int MOST_FRAMES = 20_000;

    private static final ShapeTemplate STUMP = ShapeTemplate.of(Shape.circle(0.5f, 0.5f, 0.4f));

    /** What a game does during an advance that could make an answer from ahead stale. */
    enum Mischief {
        NONE,
        RELAUNCH_ANOTHER,
        REPLACE_ANOTHER,
        ADD_STUMPS,
        MOVE_STUMPS,
        REMOVE_STUMPS,
        CHANGE_OBSTACLES,
        RESET_STUMPS,
        GROW_IDS,
        THROW,
        DEFLECT_IN_FLIGHT
    }

    @ParameterizedTest
    @EnumSource
    void threadsChangeNoLanding(Mischief mischief) {
        Quarry alone = new Quarry(1, mischief);
        Quarry shared = new Quarry(3, mischief);
        try {
            for (int frame = 0; frame < LEAST_FRAMES || !shared.hasShared(); frame++) {
                assertThat(frame).isLessThan(MOST_FRAMES);
                alone.play();
                shared.play();
                assertThat(shared.landingsHash).as("frame %d", frame).isEqualTo(alone.landingsHash);
            }
            assertThat(shared.world.stateHash()).isEqualTo(alone.world.stateHash());
            assertThat(alone.stopped).isPositive();
            assertThat(alone.hasShared()).isFalse();
        } finally {
            shared.world.dispose();
        }
    }

    @Test
    void answersDoNotOutliveALoad() {
        Quarry alone = new Quarry(1, Mischief.NONE);
        Quarry shared = new Quarry(2, Mischief.NONE);
        try {
            Snapshot start = alone.world.snapshot();
            for (int frame = 0; !shared.hasShared(); frame++) {
                assertThat(frame).isLessThan(MOST_FRAMES);
                alone.play();
                shared.play();
            }
            assertThat(alone.world.restore(start)).isEmpty();
            assertThat(shared.world.restore(start)).isEmpty();
            for (int frame = 0; frame < 20; frame++) {
                alone.play();
                shared.play();
            }
            assertThat(shared.landingsHash).isEqualTo(alone.landingsHash);
            assertThat(shared.world.stateHash()).isEqualTo(alone.world.stateHash());
        } finally {
            shared.world.dispose();
        }
    }

    @Test
    void sharingAllocatesNothing() {
        Quarry shared = new Quarry(2, Mischief.NONE);
        try {
            for (int frame = 0; !shared.hasShared(); frame++) {
                assertThat(frame).isLessThan(MOST_FRAMES);
                shared.world.process();
            }
            assertThat(Allocation.bytesOnceWarm(50, shared.world::process)).isZero();
        } finally {
            shared.world.dispose();
        }
    }

    /** Stones that are thrown again from where they land. Some take several steps a frame, and some less than one. */
    private static final class Quarry {
        private static final ProjectileType[] SPEEDS = {stone(7), stone(17), stone(40)};

        private final RandomStream random = new RandomStream(1, "quarry");
        private final Colliders stumps = new Colliders();
        private final Colliders none = new Colliders();
        private final long[] stumpIds = new long[SIDE * SIDE / 20];
        private final int[] stones = new int[STONES];
        private final ActionQueue actions = new ActionQueue();
        private final ProjectileSystem flights = new ProjectileSystem(actions, Kinds.custom(0));
        private final TileIndex tiles;
        private final QuiverWorld world;
        private final Mischief mischief;
        private long landingsHash;
        private int stopped;

        Quarry(int threads, Mischief mischief) {
            this.mischief = mischief;
            flights.sweeps.leastFlights = STONES / 3;
            Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.FLOOR);
            tiles = new TileIndex(terrain);
            // Some games name their obstacles before there is a world.
            boolean stopsAtOnce = mischief == Mischief.NONE || mischief == Mischief.GROW_IDS;
            flights.stopAt(stopsAtOnce ? stumps : null);
            world = QuiverWorld.builder()
                    .threads(threads)
                    .service(terrain, tiles, stumps)
                    .with(actions, flights)
                    .build();
            if (!stopsAtOnce) {
                flights.stopAt(stumps);
            }
            for (ProjectileType type : SPEEDS) {
                flights.reserve(type, STONES);
            }
            actions.reserveMore(2 * STONES);
            world.events(Landing.class).subscribe(this::landed);
            for (int i = 0; i < stumpIds.length; i++) {
                stumpIds[i] = stumps.add(STUMP, anywhere(), anywhere());
            }
            for (int i = 0; i < STONES; i++) {
                stones[i] = world.create();
                throwFrom(stones[i], anywhere(), anywhere());
            }
            if (mischief == Mischief.DEFLECT_IN_FLIGHT) {
                tiles.addListener(new PlacementListener() {
                    @Override
                    public void placed(int stone, int x, int y) {
                        if (random.chance(0.002)) {
                            throwFrom(stone, x, y);
                        }
                    }

                    @Override
                    public void lifted(int stone) {}
                });
            }
        }

        void play() {
            try {
                world.process();
            } catch (ArithmeticException fromLanding) {
                landingsHash++;
            }
        }

        boolean hasShared() {
            return flights.sweeps.answersUsed > 0;
        }

        private void landed(Landing landing) {
            landingsHash = ((landingsHash * 31 + landing.projectile) * 31 + Tile.of(landing.x, landing.y)) * 31
                    + landing.obstacle;
            stopped += landing.cause == Landing.Cause.OBSTACLE ? 1 : 0;
            throwFrom(landing.projectile, anywhere(), anywhere());
            int stone = random.nextInt(STONES);
            int stump = random.nextInt(stumpIds.length);
            switch (mischief) {
                case NONE -> {}
                case RELAUNCH_ANOTHER -> throwFrom(stones[stone], anywhere(), anywhere());
                case REPLACE_ANOTHER -> {
                    world.delete(stones[stone]);
                    stones[stone] = world.create();
                    throwFrom(stones[stone], anywhere(), anywhere());
                }
                case ADD_STUMPS -> {
                    if (stumps.size() < 3 * stumpIds.length) {
                        stumps.add(STUMP, anywhere(), anywhere());
                    }
                }
                case MOVE_STUMPS -> stumps.move(stumpIds[stump], anywhere(), anywhere());
                case REMOVE_STUMPS -> stumps.remove(stumpIds[stump]);
                case CHANGE_OBSTACLES -> flights.stopAt(random.chance(0.9) ? stumps : none);
                case RESET_STUMPS -> {
                    if (random.chance(0.001)) {
                        stumps.reset();
                        IntStream.range(0, stumpIds.length).forEach(i -> stumps.add(STUMP, anywhere(), anywhere()));
                    }
                }
                case GROW_IDS -> {
                    if (world.entityCount() < 10 * STONES) {
                        world.create();
                        tiles.remove(stones[stone]);
                        stones[stone] = world.create();
                        throwFrom(stones[stone], anywhere(), anywhere());
                    }
                }
                case THROW -> {
                    if (random.chance(0.001)) {
                        throw new ArithmeticException();
                    }
                }
                case DEFLECT_IN_FLIGHT -> {}
            }
        }

        private void throwFrom(int stone, int x, int y) {
            ProjectileType type = SPEEDS[random.nextInt(SPEEDS.length)];
            flights.launch(type, stone, QuiverWorld.NO_ENTITY, x, y, anywhere(), anywhere());
        }

        private int anywhere() {
            return random.nextInt(SIDE);
        }

        private static ProjectileType stone(int millisPerTile) {
            return ProjectileType.of(Prefab.EMPTY, 0).withFlight(millisPerTile, 20, 0);
        }
    }
}
