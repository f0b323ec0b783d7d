package quiver.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntityTransmuterFactory;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.actions.ActionQueue;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.OnMap;
import quiver.index.TileIndex;
import quiver.projectiles.InFlight;
import quiver.projectiles.Landing;
import quiver.projectiles.ProjectileSystem;
import quiver.projectiles.ProjectileType;
import quiver.sight.SightSystem;
import quiver.sight.Sighted;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.turns.Actor;
import quiver.turns.TurnSystem;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;
import quiver.world.WorldService;

/** Kind, place, speed, sight and flight as tables: their markers, their columns, and prefabs that grant them. */
@SuppressWarnings("NullAway.Init")
class SystemTablesTest {
    private static final int SIDE = 32;
    private static final Prefab BODY = Prefab.EMPTY.withRow(Bodies.class);
    private static final Prefab GOBLIN =
            BODY.with(HasKind.of(Kinds.CREATURE)).with(Actor.withSpeed(120)).with(Sighted.withRadius(5));
    private static final ProjectileType DART = ProjectileType.of(BODY, 0).withBreakChances(0.5, 0.5);

    public static final class Body extends Packed {}

    static final class Bodies extends Table<Body> {
        int[] age;
    }

    public static final class Cursed extends Component {}

    @All({Body.class, Sighted.class, OnMap.class})
    @Exclude(InFlight.class)
    static final class Watchers extends PackedSystem {
        final List<Integer> visited = new ArrayList<>();
        private Bodies bodies;

        @Override
        protected void begin() {
            visited.clear();
        }

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) {
                bodies.age[row] += visited.size();
                visited.add(entity(row));
            }
        }
    }

    @All({Actor.class, OnMap.class})
    static final class Walkers extends IteratingSystem {
        int members;

        @Override
        protected void inserted(int entity) {
            members++;
        }

        @Override
        protected void removed(int entity) {
            members--;
        }

        @Override
        protected void process(int entity) {}
    }

    private static final class Level {
        final TileIndex tiles = new TileIndex(SIDE, SIDE);
        final ActionQueue actions = new ActionQueue();
        final TurnSystem turns = new TurnSystem(actions);
        final SightSystem sight = new SightSystem();
        final ProjectileSystem projectiles = new ProjectileSystem(actions, Kinds.custom(0));
        final QuiverWorld world;

        Level(long seed, BaseSystem... more) {
            world = QuiverWorld.builder()
                    .seed(seed)
                    .capacity(16)
                    .saves(Bodies.class)
                    .register("dart", DART)
                    .service(new Terrain(SIDE, SIDE, TerrainType.FLOOR), tiles)
                    .with(actions, turns, projectiles, sight)
                    .with(more)
                    .build();
            turns.onTurn(entity -> TurnSystem.NORMAL_COST);
            turns.runInRealTime(100);
        }

        Map<Class<? extends Component>, IntPredicate> truths() {
            return Map.of(
                    HasKind.class, entity -> tiles.kind(entity) != 0,
                    OnMap.class, tiles::isOnMap,
                    Actor.class, turns::isActor,
                    Sighted.class, sight::hasSight,
                    InFlight.class, projectiles::isFlying);
        }

        int[] living(IntPredicate test) {
            return IntStream.range(0, 2000).filter(world::isAlive).filter(test).toArray();
        }

        ColumnSchema column(String table, String column) {
            return world.schema().stream()
                    .filter(each -> each.name().equals(table))
                    .findAny()
                    .orElseThrow()
                    .column(column);
        }

        void changeAtRandom(Random random) {
            int[] all = living(entity -> true);
            int x = random.nextInt(SIDE);
            int y = random.nextInt(SIDE);
            int choice = all.length < 5 ? 0 : random.nextInt(14);
            int entity = all.length == 0 ? -1 : all[random.nextInt(all.length)];
            switch (choice) {
                case 0, 1 -> tiles.spawnAt(GOBLIN, x, y);
                case 2 -> world.spawn(BODY);
                case 3, 4 -> world.delete(entity);
                case 5 -> tiles.place(entity, Kinds.OBJECT, x, y);
                case 6 -> tiles.lift(entity, Kinds.CREATURE);
                case 7 -> tiles.remove(entity);
                case 8 -> sight.add(entity, x % 7);
                case 9 -> sight.remove(entity);
                case 10 -> turns.remove(entity);
                case 11 -> projectiles.intercept(entity);
                default -> projectiles.launch(DART, entity, QuiverWorld.NO_ENTITY, x, y, x / 2, y / 2);
            }
        }

        void checkMarkers() {
            truths().forEach((marker, truth) -> {
                assertThat(living(world.getMapper(marker)::has))
                        .as(marker.getSimpleName())
                        .isEqualTo(living(truth));
                IntBag members = world.getAspectSubscriptionManager()
                        .get(Aspect.all(marker))
                        .getEntities();
                assertThat(IntStream.range(0, members.size()).map(members::get).toArray())
                        .as(marker.getSimpleName())
                        .isEqualTo(living(truth));
            });
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aspectsSelectWhatTheSystemsKnowAndALoadedWorldHasTheSameFuture(long seed) {
        Watchers watchers = new Watchers();
        Walkers walkers = new Walkers();
        Level level = new Level(seed, watchers, walkers);
        Level loaded = new Level(seed, new Watchers(), new Walkers());
        Random random = new Random(seed);
        for (int frame = 0; frame < 150; frame++) {
            IntStream.range(0, 4).forEach(i -> level.changeAtRandom(random));
            loaded.world.restore(level.world.snapshot());
            level.world.process();
            loaded.world.process();

            assertThat(loaded.world.stateHash()).as("frame " + frame).isEqualTo(level.world.stateHash());
            assertThat(watchers.visited.stream()
                            .mapToInt(entity -> entity)
                            .sorted()
                            .toArray())
                    .isEqualTo(level.living(entity -> level.sight.hasSight(entity)
                            && level.tiles.isOnMap(entity)
                            && !level.projectiles.isFlying(entity)));
            assertThat(walkers.members)
                    .isEqualTo(
                            level.living(entity -> level.turns.isActor(entity) && level.tiles.isOnMap(entity)).length)
                    .isEqualTo(loaded.world.getSystem(Walkers.class).members);
            level.checkMarkers();
            loaded.checkMarkers();
        }
        level.world.reset(seed);
        level.checkMarkers();
        assertThat(walkers.members).isZero();
    }

    @Test
    void askingForMarkersLateFindsThemAndChangesNoHash() {
        Level asked = new Level(1);
        Level plain = new Level(1);
        for (int frame = 0; frame < 100; frame++) {
            for (Level level : List.of(asked, plain)) {
                level.changeAtRandom(new Random(frame * 7919L));
                level.world.process();
            }
            if (frame >= 50) {
                asked.truths().keySet().forEach(asked.world::getMapper);
                asked.world.flush();
                asked.checkMarkers();
            }
            assertThat(asked.world.stateHash()).isEqualTo(plain.world.stateHash());
        }
        assertThat(plain.world.getComponentManager().getComponentTypes().size()).isZero();
        plain.world.restore(asked.world.snapshot());
        assertThat(plain.world.stateHash()).isEqualTo(asked.world.stateHash());
    }

    @Test
    void artemisCanNeitherAddNorRemoveAMarker() {
        Level level = new Level(1);
        QuiverWorld world = level.world;
        int goblin = level.tiles.spawnAt(GOBLIN, 1, 1);
        int rock = world.create();
        ComponentMapper<Sighted> sighted = world.getMapper(Sighted.class);
        List<Runnable> attempts = List.of(
                () -> sighted.create(rock),
                () -> sighted.remove(goblin),
                () -> sighted.set(goblin, false),
                () -> world.edit(rock).create(Sighted.class),
                () -> world.edit(goblin).remove(Sighted.class),
                () -> new EntityTransmuterFactory(world)
                        .add(Sighted.class)
                        .build()
                        .transmute(rock),
                () -> new EntityTransmuterFactory(world)
                        .add(Cursed.class)
                        .remove(Sighted.class)
                        .build()
                        .transmute(goblin),
                () -> world.create(new ArchetypeBuilder().add(Sighted.class).build(world)),
                () -> Prefab.EMPTY.with(Sighted.class));
        attempts.forEach(attempt -> assertThatThrownBy(attempt::run)
                .hasMessageContainingAll("Sighted cannot be added or removed", "SightSystem.add()"));

        sighted.create(goblin);
        sighted.remove(rock);
        world.process();
        level.checkMarkers();
        assertThat(world.entityCount()).isEqualTo(2);
        assertThat(level.sight.hasSight(goblin)).isTrue();
        assertThat(Aspect.all(Cursed.class).build(world).isInterested(world.getEntity(goblin)))
                .isEqualTo(world.getMapper(Cursed.class).has(goblin));
    }

    @Test
    void aPrefabGrantsKindSpeedAndSightAndALaterValueOverrides() {
        Level level = new Level(1);
        int goblin = level.world.spawn(GOBLIN);
        assertThat(level.tiles.kind(goblin)).isEqualTo(Kinds.CREATURE);
        assertThat(level.tiles.isOnMap(goblin)).isFalse();
        assertThat(level.turns.speed(goblin)).isEqualTo(120);

        int scout = level.tiles.spawnAt(GOBLIN.with(Sighted.withRadius(9)).with(Actor.withSpeed(0)), 0, 0);
        assertThat(level.sight.sees(scout, 9, 0)).isTrue();
        assertThat(level.sight.sees(scout, 11, 0)).isFalse();
        assertThat(level.turns.speed(scout)).isZero();
    }

    @Test
    void aPrefabThatCannotWorkSpawnsNothing() {
        Level level = new Level(1);
        assertThatThrownBy(() -> level.world.reserve(BODY.with(Actor.withSpeed(-1)), 1))
                .hasMessage("Actors.speed must be from 0 to 10000, not -1.");
        assertThatThrownBy(() -> level.world.spawn(BODY.with(new ColumnValue(HasKind.class, "kind", 3))))
                .hasMessageContaining("exactly one kind");
        assertThatThrownBy(() -> level.world.spawn(BODY.with(new ColumnValue(OnMap.class, "tile", 3))))
                .hasMessageContainingAll("cannot give Places.tile", "move()");
        assertThatThrownBy(() -> level.tiles.spawnAt(BODY, 1, 1)).hasMessageContaining("has no kind");
        assertThatThrownBy(() -> level.tiles.spawnAt(GOBLIN, SIDE, 1)).isInstanceOf(RuntimeException.class);
        assertThat(level.world.entityCount()).isZero();
        level.world.reserve(GOBLIN, 1);
        assertThatThrownBy(() -> QuiverWorld.builder().build().spawn(BODY.with(Actor.withSpeed(1))))
                .hasMessageContainingAll("no such table", "TurnSystem");
    }

    @Test
    void writingAColumnIsTheOwnersOwnCall() {
        Level level = new Level(1);
        Level twin = new Level(1);
        int goblin = level.tiles.spawnAt(GOBLIN, 1, 1);
        twin.tiles.spawnAt(GOBLIN, 1, 1);
        level.column("Actors", "speed").set(goblin, 50);
        twin.turns.setSpeed(goblin, 50);
        level.column("Viewers", "radius").set(goblin, 2);
        twin.sight.add(goblin, 2);
        level.column("Places", "tile").set(goblin, Tile.of(7, 8));
        level.column("Kinds", "kind").set(goblin, Kinds.OBJECT);
        twin.tiles.place(goblin, Kinds.OBJECT, 7, 8);
        assertThat(level.world.stateHash()).isEqualTo(twin.world.stateHash());
        assertThat(level.column("Places", "tile").getLong(goblin)).isEqualTo(Tile.of(7, 8));

        ColumnSchema nextTurn = level.column("Actors", "nextTurn");
        assertThat(nextTurn.holds()).isEqualTo(Holds.TICKETS);
        assertThat(level.actions.isPending(nextTurn.getLong(goblin))).isTrue();
        assertThatThrownBy(() -> nextTurn.set(goblin, 0)).hasMessageContaining("can only be read");
        int dart = level.projectiles.fire(DART, goblin, 20, 20);
        assertThat(level.column("Flights", "shooter").getLong(dart)).isEqualTo(level.world.handle(goblin));
    }

    @Test
    void aFlightIsOverWhenItLandsAndWhenAListenerThrows() {
        Level level = new Level(1);
        ComponentMapper<InFlight> inFlight = level.world.getMapper(InFlight.class);
        List<Boolean> flyingAtLanding = new ArrayList<>();
        level.world.events(Landing.class).subscribe(landing -> flyingAtLanding.add(inFlight.has(landing.projectile)));
        int goblin = level.tiles.spawnAt(GOBLIN, 1, 1);
        assertThat(inFlight.has(level.projectiles.fire(DART, goblin, 2, 1))).isTrue();
        IntStream.range(0, 10).forEach(frame -> level.world.process());
        assertThat(flyingAtLanding).containsExactly(false);

        int dart = level.projectiles.fire(DART, goblin, 2, 1);
        level.projectiles.breakWhen(landing -> {
            throw new IllegalStateException("planted");
        });
        assertThatThrownBy(() -> IntStream.range(0, 10).forEach(frame -> level.world.process()))
                .hasMessage("planted");
        assertThat(inFlight.has(dart)).isFalse();
    }

    @Test
    void markersArriveWithAMove() {
        Level from = new Level(1);
        Level to = new Level(2, new Walkers());
        to.checkMarkers();
        int goblin = from.tiles.spawnAt(GOBLIN, 1, 1);
        int arrived = to.world.require(from.world.moveTo(to.world, from.world.handle(goblin))[0]);
        to.tiles.move(arrived, 3, 3);
        to.world.process();
        to.checkMarkers();
        assertThat(to.world.getSystem(Walkers.class).members).isOne();
        assertThat(to.column("Viewers", "radius").getLong(arrived)).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneReservationCoversAllThatAPrefabGrantsAndChangesNoHash(boolean selected) {
        Prefab giant = GOBLIN.with(Sighted.withRadius(20)).with(HasKind.of(Kinds.OBJECT));
        Level reserved = selected ? new Level(1, new Walkers()) : new Level(1);
        Level plain = selected ? new Level(1, new Walkers()) : new Level(1);
        reserved.world.reserve(GOBLIN, 3000);
        reserved.world.reserve(giant, 3000);
        assertThat(reserved.world.stateHash()).isEqualTo(plain.world.stateHash());

        assertThat(Allocation.bytesOnceWarm(150, () -> spawnTenOfEach(reserved, giant)))
                .isZero();
        while (plain.world.entityCount() < reserved.world.entityCount()) {
            spawnTenOfEach(plain, giant);
        }
        assertThat(reserved.world.stateHash()).isEqualTo(plain.world.stateHash());
    }

    @Test
    void anInitialiserReadsTheValueThatReplacedAnEarlierOne() {
        Level level = new Level(1);
        ColumnSchema speed = level.column("Actors", "speed");
        Prefab aged = GOBLIN.withRow(
                Bodies.class, (bodies, row) -> bodies.age[row] = (int) speed.getLong(bodies.entity(row)));

        int slow = level.world.spawn(aged.with(Actor.withSpeed(50)));
        assertThat(level.column("Bodies", "age").getLong(slow)).isEqualTo(50);

        Prefab overwritten = BODY.with(new ColumnValue(Body.class, "age", 1))
                .withRow(Bodies.class, (bodies, row) -> bodies.age[row] = 2)
                .with(new ColumnValue(Body.class, "age", 3));
        assertThat(level.column("Bodies", "age").getLong(level.world.spawn(overwritten)))
                .isEqualTo(3);
    }

    @Test
    @SuppressWarnings("NullAway")
    void aValueFromDataIsNeitherMissingNorRounded() {
        assertThatThrownBy(() -> new ColumnValue(Body.class, "age", null))
                .hasMessage("The value for Body's age is null.");
        Prefab rounded = BODY.with(new ColumnValue(HasKind.class, "kind", BigInteger.valueOf((1L << 53) + 1)));
        assertThatThrownBy(() -> new Level(1).world.spawn(rounded)).hasMessageContaining("Give it a long");
    }

    @Test
    void aServiceThatUsesTheTileIndexTooEarlyIsToldOfTheOrder() {
        TileIndex tiles = new TileIndex(SIDE, SIDE);
        WorldService early = world -> tiles.spawn(BODY, Kinds.OBJECT, 1, 1);
        assertThatThrownBy(() -> QuiverWorld.builder().service(early, tiles).build())
                .hasMessageContaining("before any service that uses it");
    }

    @Test
    void aReservationSizesTheSubscriptionsThatSelectWhatAPrefabGrants() {
        int count = 20_000;
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = 0;
        // The first round loads the classes.
        for (int round = 0; round < 2; round++) {
            Walkers walkers = new Walkers();
            Level level = new Level(1, walkers);
            level.world.process();
            level.world.reserve(GOBLIN, count);
            assertThat(walkers.members).isZero();
            for (int i = 0; i < count; i++) {
                level.tiles.spawnAt(GOBLIN, i % SIDE, i / SIDE % SIDE);
            }
            long before = threads.getCurrentThreadAllocatedBytes();
            level.world.process();
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
            assertThat(walkers.members).isEqualTo(count);
        }
        // A list of them all would take 4 bytes each.
        assertThat(bytes).isLessThan(count);
    }

    @Test
    void theFirstDespawnOfAReservedPrefabAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = 0;
        // The first round loads the classes.
        for (int round = 0; round < 2; round++) {
            QuiverWorld world = QuiverWorld.builder().build();
            world.reserve(BODY, 10);
            int body = world.spawn(BODY);
            world.process();
            long before = threads.getCurrentThreadAllocatedBytes();
            world.delete(body);
            world.process();
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(bytes).isZero();
    }

    private static void spawnTenOfEach(Level level, Prefab other) {
        for (int i = 0; i < 10; i++) {
            level.tiles.spawnAt(GOBLIN, i, 1);
            level.tiles.spawnAt(other, i, 2);
        }
        level.world.process();
    }
}
