package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.ArtemisPlugin;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.WorldConfigurationBuilder.Priority;
import com.artemis.managers.GroupManager;
import com.artemis.managers.TagManager;
import com.artemis.systems.IntervalSystem;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import quiver.testing.Allocation;
import quiver.world.Fixtures.Drift;
import quiver.world.Fixtures.Health;
import quiver.world.Fixtures.LaterScript;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Script;
import quiver.world.Fixtures.Velocities;
import quiver.world.Fixtures.Velocity;

class ArtemisFeaturesTest {
    static final class Metronome extends IntervalSystem {
        int beats;

        Metronome() {
            super(Aspect.all(), 0.5f);
        }

        @Override
        protected void processSystem() {
            beats++;
        }
    }

    private final Script first = new Script();
    private final Script second = new LaterScript();

    private QuiverWorld build(WorldConfigurationBuilder artemis) {
        return QuiverWorld.builder(artemis).with(first, second, new Drift()).build();
    }

    @Test
    void managersForgetAnEntityThatCameAndWentWithinASystem() {
        TagManager tags = new TagManager();
        GroupManager groups = new GroupManager();
        QuiverWorld world = build(new WorldConfigurationBuilder().with(tags, groups));
        int entity = world.create();
        tags.register("boss", entity);
        groups.add(world.getEntity(entity), "enemies");
        world.delete(entity);
        world.process();

        assertThat(tags.isRegistered("boss")).isFalse();
        assertThat(groups.getEntities("enemies").size()).isZero();
    }

    @Test
    void pluginsPrioritiesAndIntervalsWork() {
        Metronome metronome = new Metronome();
        ArtemisPlugin plugin =
                builder -> builder.with(Priority.LOWEST, metronome).with(Priority.HIGH, second);
        QuiverWorld world = QuiverWorld.builder(
                        new WorldConfigurationBuilder().with(plugin).with(Priority.LOW, first))
                .stepsPerSecond(8)
                .build();
        world.advance(1);

        assertThat(world.systems()).containsExactly(second, first, metronome);
        assertThat(metronome.beats).isEqualTo(2);
    }

    @Test
    void delayedRemovalAndTransmutersLeaveNothingToTheNextOwner() {
        QuiverWorld world = build(new WorldConfigurationBuilder().alwaysDelayComponentRemoval(true));
        ComponentMapper<Health> health = world.getMapper(Health.class);
        Positions positions = world.table(Positions.class);
        EntityTransmuter halt =
                new EntityTransmuterFactory(world).remove(Velocity.class).build();
        int halted = world.spawn(Fixtures.MOVER);
        int doomed = world.spawn(Fixtures.MOVER);
        world.process();
        first.step = () -> {
            halt.transmute(halted);
            world.delete(doomed);
        };
        second.step = () -> health.create(doomed);
        world.process();

        assertThat(positions.x[positions.row(halted)]).isEqualTo(1);
        assertThat(world.table(Velocities.class).size()).isZero();
        assertThat(world.spawn(Fixtures.MOVER)).isEqualTo(doomed);
        assertThat(health.get(doomed)).isNull();
        assertThat(positions.x[positions.row(doomed)]).isZero();
    }

    @Test
    void aSubscriptionMadeAfterADeleteDoesNotKeepTheDead() {
        QuiverWorld world = build(new WorldConfigurationBuilder());
        Aspect.Builder aspect = Aspect.all(Health.class);
        int entity = world.spawn(Prefab.EMPTY.with(Health.class));
        first.step = () -> world.delete(entity);
        second.step = () -> world.getAspectSubscriptionManager().get(aspect);
        world.process();

        assertThat(world.getAspectSubscriptionManager()
                        .get(aspect)
                        .getEntities()
                        .size())
                .isZero();
    }

    @Test
    void aListThatATableSharesIsNotCopiedEveryFrame() {
        QuiverWorld world = QuiverWorld.builder().capacity(20_000).build();
        Prefab prefab = Prefab.EMPTY.withRow(Positions.class);
        world.reserve(prefab, 11_000);
        IntStream.range(0, 10_000).forEach(i -> world.spawn(prefab));
        EntitySubscription placed = world.getAspectSubscriptionManager().get(Aspect.all(Position.class));
        long bytes = Allocation.bytesOnceWarm(20, () -> {
            world.spawn(prefab);
            world.process();
            placed.getEntities();
        });
        assertThat(bytes).isZero();
    }

    @Test
    void resettingTheIdsOfAnEmptyWorldKeepsOldHandlesDead() {
        QuiverWorld world = build(new WorldConfigurationBuilder());
        long[] handles = LongStream.range(0, 3)
                .map(i -> world.handle(world.spawn(Fixtures.MOVER)))
                .toArray();
        LongStream.of(handles).forEach(world::despawn);
        world.flush();
        assertThat(world.getEntityManager().reset()).isTrue();
        assertThat(world.spawn(Fixtures.MOVER)).isZero();
        world.process();

        assertThat(world.resolve(handles[0])).isEqualTo(QuiverWorld.NO_ENTITY);
        assertThat(world.table(Positions.class).size()).isEqualTo(1);
        assertThat(world.getEntityManager().isActive(2)).isFalse();
    }

    @Test
    void resettingIdsThatAwaitTheirPurgeIsRefused() {
        QuiverWorld world = build(new WorldConfigurationBuilder());
        int entity = world.spawn(Fixtures.MOVER);
        first.step = () -> world.delete(entity);
        second.step = () -> {
            assertThat(world.getEntityManager().reset()).isFalse();
            world.spawn(Fixtures.MOVER);
        };
        world.process();
        assertThat(world.isAlive(entity + 1)).isTrue();
    }
}
