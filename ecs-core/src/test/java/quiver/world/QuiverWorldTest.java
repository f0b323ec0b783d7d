package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.Wire;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.events.EventChannel;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Fixtures.Frozen;
import quiver.world.Fixtures.Health;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Script;

class QuiverWorldTest {
    public static final class Belongings extends Component {
        final Map<String, Integer> counts = new HashMap<>();
        Belongings partner = this;
        transient Object cache = new Object();
    }

    record Idle() {}

    record Fleeing() {}

    public static final class Mind extends Component {
        Object mood = new Idle();
    }

    static final class Rang {
        int times;
    }

    static final class Wired extends Script {
        Terrain terrain;
        Terrain own = new Terrain(1, 1, TerrainType.WALL);
        EventChannel<Rang> rang;

        @Wire(name = "title")
        String title;
    }

    @Test
    void servicesAndChannelsAreInjectedIntoEmptyFields() {
        Terrain terrain = new Terrain(2, 2, TerrainType.FLOOR);
        Wired system = new Wired();
        QuiverWorld world = QuiverWorld.builder(new WorldConfigurationBuilder().with(system))
                .service(terrain)
                .register("title", "Hunt")
                .build();

        assertThat(system.terrain).isSameAs(terrain);
        assertThat(system.own).isNotSameAs(terrain);
        assertThat(system.rang).isSameAs(world.events(Rang.class));
        assertThat(system.rang.obtain().times).isZero();
        assertThat(system.title).isEqualTo("Hunt");
    }

    @Test
    void aDerivedPrefabOverridesItsBaseInAnyWorld() {
        Prefab base = Fixtures.MOVER.with(Health.class, health -> health.points = 3);
        Prefab tough = base.with(Health.class, health -> health.points *= 2);
        for (int i = 0; i < 2; i++) {
            QuiverWorld world = QuiverWorld.builder().build();
            assertThat(world.getMapper(Health.class).get(world.spawn(tough)).points)
                    .isEqualTo(6);
            assertThat(world.getMapper(Health.class).get(world.spawn(base)).points)
                    .isEqualTo(3);
        }
    }

    @Test
    void aPrefabThatThrowsLeavesNoEntity() {
        QuiverWorld world = QuiverWorld.builder().build();
        Prefab broken = Prefab.EMPTY.with(Health.class, health -> {
            throw new IllegalStateException("broken");
        });
        assertThatThrownBy(() -> world.spawn(broken)).hasMessage("broken");
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void theClockCountsExactStepsAndFollowsAnExplicitDelta() {
        QuiverWorld world = QuiverWorld.builder().build();
        IntStream.range(0, 600).forEach(frame -> world.process());
        assertThat(world.clock().nanos()).isEqualTo(10_000_000_000L);

        world.setDelta(0.25f);
        world.process();
        assertThat(world.clock().nanos()).isEqualTo(10_250_000_000L);

        world.setDelta(Float.NaN);
        assertThatThrownBy(world::process).hasMessageContaining("not NaN");
    }

    @Test
    void theClockLosesNoFractionOfANanosecondAcrossLoads() {
        QuiverWorld world = QuiverWorld.builder().stepsPerSecond(7).build();
        for (long frame = 1; frame <= 30; frame++) {
            world.process();
            assertThat(world.clock().nanos()).isEqualTo(frame * 1_000_000_000 / 7);
            if (frame % 4 == 0) {
                world.restore(world.snapshot());
            }
        }
    }

    @Test
    void realTimeBecomesWholeStepsAndAStallIsNotMadeUp() {
        QuiverWorld world = QuiverWorld.builder().stepsPerSecond(8).build();
        assertThat(world.advance(0.0625)).isZero();
        assertThat(world.clock().stepFraction()).isEqualTo(0.5f);
        assertThat(world.advance(0.1875)).isEqualTo(2);
        assertThat(world.advance(3600)).isEqualTo(Clock.MAX_CATCH_UP_STEPS);
        assertThat(world.advance(0)).isZero();
    }

    @Test
    void theHashFollowsEveryPartOfTheStateAndNothingElse() {
        List<Consumer<QuiverWorld>> changes = List.of(
                world -> {},
                QuiverWorld::process,
                QuiverWorld::create,
                world -> world.delete(0),
                world -> world.random("loot").nextLong(),
                world -> world.table(Positions.class).tag[0] = 1,
                world -> world.getMapper(Frozen.class).create(0),
                world -> world.getMapper(Belongings.class).get(0).counts.put("arrow", 2),
                world -> world.getMapper(Mind.class).get(0).mood = new Fleeing(),
                world -> world.service(Terrain.class).set(0, 0, TerrainType.WATER));
        assertThat(changes.stream().map(QuiverWorldTest::hashAfter))
                .doesNotHaveDuplicates()
                .containsExactlyElementsOf(
                        changes.stream().map(QuiverWorldTest::hashAfter).toList());
    }

    private static long hashAfter(Consumer<QuiverWorld> change) {
        QuiverWorld world = QuiverWorld.builder()
                .service(new Terrain(2, 2, TerrainType.FLOOR))
                .build();
        world.random("loot");
        world.spawn(Fixtures.MOVER
                .with(Mind.class)
                .with(Belongings.class, belongings -> belongings.counts.put("arrow", 1)));
        world.flush();
        change.accept(world);
        return world.stateHash();
    }
}
