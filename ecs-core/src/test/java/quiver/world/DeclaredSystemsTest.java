package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.actions.ActionQueue;
import quiver.events.EventChannel;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.stats.FrameSampler;
import quiver.stats.FrameStats;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainLayer;
import quiver.tiles.TerrainType;
import quiver.world.Fixtures.Health;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Velocities;
import quiver.world.Fixtures.Velocity;

class DeclaredSystemsTest {
    private static final Prefab BODY = Fixtures.MOVER.with(Health.class);

    /** Static, so that a script may use what it likes without its system referring to that. */
    private static final Map<Class<?>, Runnable> SCRIPTS = new ConcurrentHashMap<>();

    private final List<QuiverWorld> worlds = new ArrayList<>();

    static final class Weather {
        final Map<String, int[]> rain = new HashMap<>(Map.of("north", new int[2]));
        final Set<String> warnings = new HashSet<>(Set.of("fog"));
        int wind;
        Random gusts;
        final BitSet frozen = new BitSet();
    }

    static final class Radar {
        Positions positions;
    }

    abstract static class Scripted extends QuiverSystem {
        @Override
        protected void processSystem() {
            Runnable script = SCRIPTS.get(getClass());
            if (script != null) {
                script.run();
            }
        }
    }

    @All({Position.class, Velocity.class})
    @Reads(Velocities.class)
    @Writes(Positions.class)
    static final class Drift extends PackedSystem {
        Positions positions;
        Velocities velocities;

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) {
                positions.x[row] += (float) velocities.dx[row];
            }
        }
    }

    @All({Health.class, Velocity.class})
    @Reads(Velocities.class)
    @Writes(Health.class)
    static final class Tiring extends IteratingSystem {
        ComponentMapper<Health> healths;
        Velocities velocities;

        @Override
        protected void process(int entity) {
            healths.get(entity).points -= velocities.dx[velocities.row(entity)];
        }
    }

    @All({Position.class, Velocity.class})
    @Reads(Positions.class)
    @Writes(Velocities.class)
    static final class Steering extends PackedSystem {
        Positions positions;
        Velocities velocities;

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) {
                velocities.dx[row] = ((int) positions.x[row] + row) % 7;
            }
        }
    }

    @Reads({Velocities.class, Health.class, Weather.class})
    static class Reader extends Scripted {
        TileIndex tiles;
        Object held;
    }

    @Reads({})
    static final class Bystander extends Scripted {
        Object held;
    }

    @Writes(Weather.class)
    static final class Blowing extends Reader {}

    @Reads(Radar.class)
    static final class Watching extends Scripted {}

    @Reads({})
    @RunsAfter(Bystander.class)
    static final class Follower extends Scripted {}

    @Reads({})
    static final class Careless extends QuiverSystem {
        Positions positions;
    }

    static final class Undeclared extends Scripted {}

    @AfterEach
    void tearDown() {
        worlds.forEach(QuiverWorld::dispose);
        SCRIPTS.clear();
        setAssertions(true);
    }

    @Test
    void neighboursShareAStageUnlessOneWritesWhatTheOtherUses() {
        assertThat(stagesOf(new Drift(), new Tiring(), new Steering(), new Bystander(), new Undeclared(), new Reader()))
                .isEqualTo("[[Drift, Tiring], [Steering, Bystander], [Undeclared], [Reader]]");
        assertThat(stagesOf(new Tiring(), new Reader(), new Blowing())).isEqualTo("[[Tiring], [Reader], [Blowing]]");
        assertThat(stagesOf(new Bystander(), new Follower())).isEqualTo("[[Bystander], [Follower]]");
    }

    @Test
    void readingAServiceIsReadingWhatItRefersTo() {
        assertThat(stagesOf(new Drift(), new Watching(), new Tiring())).isEqualTo("[[Drift], [Watching, Tiring]]");
    }

    @Test
    void theStateIsThatOfRunningThemInOrderOnAnyNumberOfThreads() {
        setAssertions(false);
        Set<Long> hashes = new HashSet<>();
        for (int threads = 0; threads <= 3; threads++) {
            QuiverWorld world = build(Math.max(threads, 1), new Drift(), new Tiring(), new Steering());
            List<BaseSystem> systems = world.systems();
            world.spawn(BODY, new int[20_000], 20_000);
            for (int frame = 0; frame < 40; frame++) {
                world.delete(frame);
                if (threads == 0) {
                    systems.forEach(system -> system.setEnabled(false));
                    world.process();
                    systems.forEach(BaseSystem::process);
                    systems.forEach(system -> system.setEnabled(true));
                } else {
                    world.process();
                }
            }
            hashes.add(world.stateHash());
        }
        assertThat(hashes).hasSize(1);
    }

    @Test
    void slowSystemsRunOnTwoThreadsAndDivideTheirTime() {
        setAssertions(false);
        QuiverWorld world = build(2, new Reader(), new Bystander());
        FrameStats.record(world);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        for (Class<?> type : List.of(Reader.class, Bystander.class)) {
            SCRIPTS.put(type, () -> {
                threads.add(Thread.currentThread());
                long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(2);
                while (System.nanoTime() - end < 0) {
                    LockSupport.parkNanos(end - System.nanoTime());
                }
            });
        }
        for (int frame = 0; frame < 10_000 && threads.size() < 2; frame++) {
            world.process();
        }
        assertThat(threads).hasSize(2);
        FrameSampler.Readings nanos = FrameSampler.of(world).nanos();
        assertThat(nanos.system(0) + nanos.system(1)).isLessThanOrEqualTo(nanos.frame());
        assertThat(nanos.system(1)).isGreaterThan(TimeUnit.MICROSECONDS.toNanos(500));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aWriteToWhatIsOnlyReadIsAnError(int threads) {
        QuiverWorld world = build(threads, new Reader(), new Bystander());
        int body = world.spawn(BODY);
        Velocities velocities = world.table(Velocities.class);
        Health health = world.getMapper(Health.class).get(body);
        Weather weather = world.service(Weather.class);
        assertRefused(world, () -> velocities.dx[0]++, "Reader wrote to Velocities without declaring that.");
        assertRefused(world, () -> health.points++, "Add Health.class to its @Writes.");
        assertRefused(world, () -> weather.wind++, "wrote to Weather");
        assertRefused(world, () -> weather.rain.get("north")[1]++, "wrote to Weather");
        assertRefused(world, () -> weather.warnings.add("ice"), "wrote to Weather");
        assertRefused(world, () -> weather.frozen.set(3), "wrote to Weather");
        SCRIPTS.clear();
        world.process();
    }

    @Test
    void aWriteToAnObjectThatANeighbourHoldsIsAnError() {
        Reader reader = new Reader();
        Bystander bystander = new Bystander();
        StringBuilder log = new StringBuilder();
        QuiverWorld world = build(1, reader, bystander);
        reader.held = log;
        bystander.held = List.of(log);
        assertRefused(world, () -> log.append('x'), "Bystander, or to an object that it holds");
    }

    @Test
    void systemsThatHoldTheSameChangeableObjectTakeTurns() {
        for (Object shared : List.of(new int[1], new ArrayList<>(), new Weather(), new Random(), new BitSet())) {
            assertThat(stagesHolding(shared)).as(shared.getClass().getName()).isEqualTo("[[Reader], [Bystander]]");
        }
        TerrainLayer layer = new Terrain(8, 8, TerrainType.FLOOR).walkLayer();
        for (Object shared : List.of(new int[0], List.of("north", 1), TerrainType.WATER, TimeUnit.DAYS, layer)) {
            assertThat(stagesHolding(shared)).as(shared.getClass().getName()).isEqualTo("[[Reader, Bystander]]");
        }
    }

    @Test
    void readersOfAServiceTakeTurnsOnlyIfItHoldsWhatNoChecksumSeesInto() {
        @Reads(Weather.class)
        final class Other extends QuiverSystem {}
        assertThat(stagesOf(new Reader(), new Other())).isEqualTo("[[Reader, Other]]");
        Weather weather = new Weather();
        weather.gusts = new Random();
        QuiverWorld world = QuiverWorld.builder()
                .service(weather, new TileIndex(8, 8))
                .with(new Reader(), new Other())
                .build();
        assertThat(world.stages()).hasSize(2);
    }

    @Test
    void whatTheSubscribersOfASystemsOwnChannelUseMustBeDeclared() {
        Weather weather = new Weather();
        EventChannel<Object> storms = new EventChannel<>(Object::new);
        storms.subscribe(storm -> weather.wind++);
        Bystander bystander = new Bystander();
        bystander.held = storms;
        assertThatThrownBy(() ->
                        QuiverWorld.builder().service(weather).with(bystander).build())
                .hasMessageStartingWith("Bystander refers to Weather");
    }

    @Test
    void readingTheActionQueueIsNotReadingEveryTable() {
        @Reads(ActionQueue.class)
        final class Timing extends QuiverSystem {}
        QuiverWorld world = build(1, new ActionQueue(), new Timing(), new Drift());
        int body = world.spawn(BODY);
        Velocities velocities = world.table(Velocities.class);
        velocities.dx[velocities.row(body)] = 1;
        world.process();
        assertThat(world.stages()).hasSize(2);
    }

    @Test
    void everyFailureOfAStageIsReported() {
        QuiverWorld world = build(1, new Reader(), new Bystander());
        SCRIPTS.put(Reader.class, () -> Integer.parseInt("first"));
        SCRIPTS.put(Bystander.class, () -> Integer.parseInt("second"));
        assertThatThrownBy(world::process)
                .hasMessageContaining("first")
                .hasSuppressedException(new NumberFormatException("For input string: \"second\""));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2999})
    void withoutAssertionsALastingWrongWriteToOneRowIsFoundHoweverLateItStarts(int row) {
        setAssertions(false);
        QuiverWorld world = build(1, new Reader());
        world.spawn(BODY, new int[3000], 3000);
        Velocities velocities = world.table(Velocities.class);
        SCRIPTS.put(Reader.class, () -> velocities.dx[row] += world.clock().frames() > 5000 ? 1 : 0);
        assertThatThrownBy(() -> IntStream.range(0, 7500).forEach(frame -> world.process()))
                .hasMessageContaining("wrote to Velocities");
    }

    @Test
    void withoutAssertionsOnlyAFewRunsAreChecked() {
        setAssertions(false);
        QuiverWorld world = build(1, new Reader());
        Weather weather = world.service(Weather.class);
        SCRIPTS.put(Reader.class, () -> weather.wind += world.clock().frames() > 20 ? 1 : 0);
        for (int frame = 1; frame < 32; frame++) {
            world.process();
        }
        assertThatThrownBy(world::process).hasMessageContaining("wrote to Weather");
        for (int frame = 33; frame < 64; frame++) {
            world.process();
        }
        assertThatThrownBy(world::process).hasMessageContaining("wrote to Weather");
        for (int frame = 65; frame < 256; frame++) {
            world.process();
        }
    }

    @Test
    void aReferenceToSomethingUndeclaredIsAnError() {
        Weather weather = new Weather();
        Bystander bystander = new Bystander();
        bystander.held = (Runnable) () -> weather.wind++;
        assertThatThrownBy(() -> build(1, new Careless())).hasMessageContaining("Add Positions.class to its @Reads");
        assertThatThrownBy(() ->
                        QuiverWorld.builder().service(weather).with(bystander).build())
                .hasMessageStartingWith("Bystander refers to Weather");

        Reader reader = new Reader();
        QuiverWorld world = build(1, reader);
        reader.held = world.table(Positions.class);
        assertThatThrownBy(world::process).hasMessageStartingWith("Reader refers to Positions");
    }

    @Test
    void lookUpsAndStructuralChangesAreRefusedButQueriesAreNot() {
        Reader reader = new Reader();
        QuiverWorld world = build(1, reader);
        int body = reader.tiles.spawn(BODY, Kinds.CREATURE, 1, 1);
        assertRefused(world, () -> world.table(Positions.class), "cannot look up Positions");
        assertRefused(world, () -> world.getMapper(Health.class), "cannot look up Health");
        assertRefused(world, () -> world.getEntity(body).getComponent(Health.class), "cannot look up Health");
        assertRefused(world, () -> world.service(Radar.class), "cannot look up Radar");
        assertRefused(world, () -> world.getSystem(Reader.class), "cannot look up Reader");
        assertRefused(world, () -> world.delete(body), "A system with @Reads or @Writes cannot despawn.");
        assertRefused(world, () -> reader.tiles.move(body, 2, 2), "cannot move an entity");
        assertRefused(world, () -> world.workers().run(1, 1, (worker, from, to) -> {}), "nor can a system with @Reads");
        SCRIPTS.put(Reader.class, () -> reader.held = reader.tiles.first(1, 1, Kinds.CREATURE));
        world.process();
        assertThat(reader.held).isEqualTo(body);
    }

    @Test
    void declarationsThatCannotHoldAreRefusedWithTheirFix() {
        @Reads(Position.class)
        final class OfMarker extends QuiverSystem {}
        @Reads(String.class)
        final class OfStranger extends QuiverSystem {}
        @Writes(TileIndex.class)
        final class Moving extends QuiverSystem {}
        @Reads({})
        @SystemGroup(SystemGroup.RENDERING)
        final class Drawing extends QuiverSystem {}
        @All(Position.class)
        @Writes(Positions.class)
        final class Sharing extends ParallelSystem {
            @SuppressWarnings("UnusedVariable")
            Positions positions;

            @Override
            protected void process(int from, int to) {}
        }
        assertThatThrownBy(() -> build(1, new OfMarker())).hasMessageEndingWith("Name its table instead.");
        assertThatThrownBy(() -> build(1, new OfStranger())).hasMessageContaining("String, which is no table");
        assertThatThrownBy(() -> build(1, new Moving())).hasMessageContaining("cannot write TileIndex");
        assertThatThrownBy(() -> build(1, new Drawing())).hasMessageContaining("drawing stays");
        assertThatThrownBy(() -> build(1, new Sharing())).hasMessageContaining("shares its own rows");
    }

    @Test
    void aStageIsFinishedEvenIfASystemThrowsAndSkipsThoseThatAreOff() {
        QuiverWorld world = build(1, new Reader(), new Bystander(), new Undeclared());
        List<String> ran = new ArrayList<>();
        SCRIPTS.put(Bystander.class, () -> ran.add("bystander"));
        SCRIPTS.put(Undeclared.class, () -> ran.add("next"));
        assertRefused(world, () -> List.of().get(0), "0");
        assertThat(ran).containsExactly("bystander");
        world.getSystem(Reader.class).setEnabled(false);
        world.process();
        world.redraw();
        assertThat(ran).containsExactly("bystander", "bystander", "next");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void framesAllocateNothingCheckedOrNot(boolean checked) {
        setAssertions(checked);
        QuiverWorld world = build(2, new Drift(), new Tiring(), new Reader());
        world.spawn(BODY, new int[2000], 2000);
        assertThat(Allocation.bytesOnceWarm(50, world.workers(), world::process))
                .isZero();
    }

    private static void assertRefused(QuiverWorld world, Runnable script, String message) {
        SCRIPTS.put(Reader.class, script);
        assertThatThrownBy(world::process).hasMessageContaining(message);
    }

    private static void setAssertions(boolean enabled) {
        for (Class<?> type : DeclaredSystemsTest.class.getDeclaredClasses()) {
            type.getClassLoader().setClassAssertionStatus(type.getName(), enabled);
        }
    }

    private String stagesHolding(Object shared) {
        Reader reader = new Reader();
        Bystander bystander = new Bystander();
        reader.held = shared;
        bystander.held = List.of(shared);
        return stagesOf(reader, bystander);
    }

    private String stagesOf(BaseSystem... systems) {
        return build(1, systems).stages().stream()
                .map(stage -> stage.stream().map(Systems::nameOf).toList())
                .toList()
                .toString();
    }

    private QuiverWorld build(int threads, BaseSystem... systems) {
        QuiverWorld world = QuiverWorld.builder()
                .threads(threads)
                .service(new Weather(), new Radar(), new TileIndex(8, 8))
                .with(systems)
                .build();
        worlds.add(world);
        return world;
    }
}
