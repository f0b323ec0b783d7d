package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.annotations.All;
import com.artemis.annotations.DelayedComponentRemoval;
import com.artemis.annotations.Exclude;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.internal.stats.ThreadCounters;
import quiver.parallel.Workers;
import quiver.stats.Preloader;
import quiver.testing.Allocation;
import quiver.world.Fixtures.Drift;
import quiver.world.Fixtures.Frozen;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Velocity;

/** Reserving room in tables that packed systems with different aspects share. */
class ReserveTest {
    private static final Prefab STATUE = Prefab.EMPTY.withRow(Positions.class).with(Frozen.class);

    @All({Position.class, Frozen.class})
    static final class Thaw extends PackedSystem {
        Positions positions;

        @Override
        protected void process(int from, int to) {}
    }

    @All({Position.class, Frozen.class})
    static final class ThawFromZero extends PackedSystem {
        Positions positions;

        @Override
        protected void process(int count) {}
    }

    @All(Position.class)
    @Exclude(Velocity.class)
    static final class Rest extends PackedSystem {
        Positions positions;

        @Override
        protected void process(int count) {}
    }

    @DelayedComponentRemoval
    public static final class Loot extends PooledComponent {
        int gold;

        @Override
        protected void reset() {
            gold = 0;
        }
    }

    @All(Loot.class)
    static final class Looter extends BaseEntitySystem {
        final List<Integer> taken = new ArrayList<>();
        ComponentMapper<Loot> loot;

        @Override
        protected void removed(int entity) {
            taken.add(loot.get(entity).gold);
        }

        @Override
        protected void processSystem() {}
    }

    private static QuiverWorld world(boolean withGaps) {
        return QuiverWorld.builder()
                .with(new Drift(), new Rest(), withGaps ? new Thaw() : new ThawFromZero())
                .build();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGrowingPopulationAllocatesNothingAndHasTheSameHash(boolean withGaps) {
        QuiverWorld reserved = world(withGaps);
        QuiverWorld plain = world(withGaps);
        reserved.reserve(Fixtures.MOVER, 3000);
        reserved.reserve(STATUE, 3000);

        assertThat(Allocation.bytesOnceWarm(150, () -> spawnTenOfEach(reserved)))
                .isZero();
        IntStream.range(0, 300).forEach(frame -> spawnTenOfEach(plain));
        assertThat(reserved.stateHash()).isEqualTo(plain.stateHash());
    }

    @Test
    void everLargerWavesComeAndGoInBulkWithoutAllocating() {
        QuiverWorld world = world(true);
        int[] wave = new int[3000];
        world.reserve(Fixtures.MOVER, wave.length);
        Runnable nextWave = () -> {
            int count = 10 + 5 * (int) world.clock().frames();
            world.spawn(Fixtures.MOVER, wave, count);
            world.process();
            world.delete(wave, count);
            world.process();
        };
        assertThat(Allocation.bytesOnceWarm(150, nextWave)).isZero();
    }

    @Test
    void theNextFrameHasNoListOfASubscriptionLeftToSize() {
        QuiverWorld world = world(true);
        EntitySubscription frozen = world.getAspectSubscriptionManager().get(Aspect.all(Frozen.class));
        world.reserve(STATUE, 3000);
        assertThat(frozen.getEntities().getCapacity()).isGreaterThanOrEqualTo(3000);
    }

    @Test
    void listsOfSubscriptionsFollowTheirMembersAndNotTheWorldsCapacity() {
        QuiverWorld world = QuiverWorld.builder().capacity(100_000).build();
        EntitySubscription few = world.getAspectSubscriptionManager().get(Aspect.all(Fixtures.Health.class));
        EntitySubscription many = world.getAspectSubscriptionManager().get(Aspect.all(Frozen.class));
        world.spawn(Prefab.EMPTY.with(Fixtures.Health.class));
        Set<Integer> sizes = new HashSet<>();

        for (int frame = 0; frame < 200; frame++) {
            world.spawn(STATUE, new int[100], 100);
            world.process();
            sizes.add(many.getEntities().getCapacity());
        }

        assertThat(few.getEntities().getCapacity()).isLessThan(5000);
        assertThat(sizes).hasSizeLessThan(5).allMatch(size -> size <= 40_001);
    }

    @Test
    void aReservedWaveThatNearlyFillsAListDoesNotGrowIt() {
        for (int count = 3400; count <= 4200; count += 100) {
            QuiverWorld world = QuiverWorld.builder().capacity(20_000).build();
            EntitySubscription frozen = world.getAspectSubscriptionManager().get(Aspect.all(Frozen.class));
            world.reserve(STATUE, count);
            int[] reserved = frozen.getEntities().getData();

            world.spawn(STATUE, new int[count], count);
            world.process();

            assertThat(frozen.getEntities().getData() == reserved)
                    .as("the list is the same after %d", count)
                    .isTrue();
        }
    }

    @Test
    void roomIsMadeAtOnceThoughChangesArePending() {
        int[] wave = new int[3000];
        ThreadCounters counters = new ThreadCounters(new Workers(1));
        long bytes = -1;
        // The first world loads the classes.
        for (int round = 0; round < 2; round++) {
            QuiverWorld world = world(true);
            world.getAspectSubscriptionManager().get(Aspect.all(Frozen.class));
            int first = world.spawn(STATUE);
            world.process();
            world.delete(first);
            world.spawn(STATUE, wave, 100);
            world.reserve(STATUE, wave.length);
            Preloader.preload(world);

            long before = counters.allocatedBytes();
            world.spawn(STATUE, wave, wave.length);
            world.process();
            bytes = counters.allocatedBytes() - before;
        }
        assertThat(bytes).isZero();
    }

    @All(Position.class)
    static final class Settle extends ParallelSystem {
        Positions positions;

        @Override
        protected void process(int from, int to) {}
    }

    abstract static class Afflict extends PackedSystem {
        Positions positions;

        @Override
        protected void process(int from, int to) {}
    }

    @All({Position.class, Velocity.class})
    static final class Push extends Afflict {}

    @All({Position.class, Burning.class})
    static final class Burn extends Afflict {}

    @All({Position.class, Wet.class})
    static final class Soak extends Afflict {}

    @All({Position.class, Cursed.class})
    static final class Curse extends Afflict {}

    public static final class Burning extends Condition {}

    public static final class Wet extends Condition {}

    public static final class Cursed extends Condition {}

    abstract static class Condition extends PooledComponent {
        @Override
        protected void reset() {}
    }

    @Test
    void aParallelLoopHasRoomForTheRangesOfManyReservedPrefabs() {
        List<Prefab> prefabs = new ArrayList<>(List.of(Prefab.EMPTY.withRow(Positions.class), Fixtures.MOVER));
        for (var condition : List.of(Frozen.class, Burning.class, Wet.class, Cursed.class)) {
            List.copyOf(prefabs).forEach(prefab -> prefabs.add(prefab.with(condition)));
        }
        QuiverWorld world = QuiverWorld.builder()
                .with(new Settle(), new Push(), new Thaw(), new Burn(), new Soak(), new Curse())
                .build();
        prefabs.forEach(prefab -> world.reserve(prefab, 10));
        Runnable spawnNextKind = () -> {
            world.spawn(prefabs.get(world.entityCount() / 10));
            world.process();
        };

        assertThat(Allocation.bytesOnceWarm(150, spawnNextKind)).isZero();
    }

    @Test
    void aRemovedComponentStillWaitsForItsListener() {
        Looter looter = new Looter();
        QuiverWorld world = QuiverWorld.builder().with(looter).build();
        int robbed = world.spawn(Prefab.EMPTY.with(Loot.class));
        int killed = world.spawn(Prefab.EMPTY.with(Loot.class));
        world.process();
        looter.loot.get(robbed).gold = 7;
        looter.loot.get(killed).gold = 8;
        looter.loot.remove(robbed);
        world.delete(killed);

        world.reserve(Prefab.EMPTY.with(Loot.class), 10);

        assertThat(looter.taken).isEmpty();
        assertThat(looter.loot.has(robbed)).isFalse();
        world.process();
        assertThat(looter.taken).containsExactly(7, 8);
        assertThat(looter.loot.get(robbed)).isNull();
        assertThat(looter.loot.get(killed)).isNull();
    }

    @Test
    void tooManyAreRefusedAndDoNotCount() {
        QuiverWorld world = world(true);
        assertThatThrownBy(() -> world.reserve(STATUE, Integer.MAX_VALUE))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("too many");
        world.reserve(STATUE, 3000);
        assertThat(world.table(Positions.class).x).hasSizeBetween(3000, 30_000);
    }

    private static void spawnTenOfEach(QuiverWorld world) {
        for (int i = 0; i < 10; i++) {
            world.spawn(Fixtures.MOVER);
            world.spawn(STATUE);
        }
        world.process();
    }
}
