package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import com.artemis.annotations.All;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.parallel.Workers;
import quiver.stats.FrameStats;
import quiver.testing.Allocation;
import quiver.testing.Together;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Script;
import quiver.world.Fixtures.Velocities;
import quiver.world.Fixtures.Velocity;

class ParallelSystemTest {
    @All({Position.class, Velocity.class})
    static final class Drift extends ParallelSystem {
        Positions positions;
        Velocities velocities;
        IntConsumer extra = entity -> {};

        @Override
        protected int grain() {
            return 16;
        }

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) {
                positions.x[row] += (float) (velocities.dx[row] + entity(row));
                extra.accept(entity(row));
            }
        }
    }

    private final Drift drift = new Drift();
    private final Script script = new Script();
    private Object kept;

    @Test
    void theStateIsTheSameForAnyNumberOfThreads() {
        long alone = hashAfterChurn(1);
        assertThat(hashAfterChurn(2)).isEqualTo(alone);
        assertThat(hashAfterChurn(7)).isEqualTo(alone);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void changingEntitiesInTheLoopIsRefusedOnAnyNumberOfThreads(int threads) {
        QuiverWorld world = crowd(threads, drift);
        List<IntConsumer> changes = List.of(
                world::delete,
                world::edit,
                entity -> world.spawn(Fixtures.MOVER),
                drift.positions::remove,
                drift.positions::add);
        for (IntConsumer change : changes) {
            drift.extra = change;
            assertThatThrownBy(world::process).hasMessageStartingWith("A parallel loop cannot");
        }
        assertThat(world.entityCount()).isEqualTo(1000);
        world.dispose();
    }

    @Test
    void aSharedFrameAllocatesNothingOnAnyThread() {
        QuiverWorld world = crowd(3, drift);
        assertThat(Allocation.bytesOnceWarm(500, world.workers(), world::process))
                .isZero();
        world.dispose();
    }

    @Test
    void statisticsCountWhatTheOtherThreadsAllocate() {
        QuiverWorld world = crowd(2, script);
        script.step = () -> Together.run(world.workers(), (worker, from, to) -> {
            if (worker == 1) {
                kept = new byte[1 << 20];
            }
        });
        FrameStats stats = FrameStats.record(world);
        world.process();
        assertThat(kept).isNotNull();
        assertThat(stats.systems().get(0).allocatedBytes()).isGreaterThanOrEqualTo(1 << 20);
        world.dispose();
    }

    @Test
    void disposingEndsAWorldsOwnThreadsButNotSharedOnes() throws InterruptedException {
        QuiverWorld own = crowd(2, drift);
        own.dispose();
        own.workers().helperThreads().get(0).join();
        try (Workers shared = new Workers(2)) {
            QuiverWorld.builder().workers(shared).build().dispose();
            boolean[] ran = new boolean[2];
            Together.run(shared, (worker, from, to) -> ran[worker] = true);
            assertThat(ran).containsOnly(true);
        }
    }

    @Test
    void aBuildThatFailsEndsItsThreads() throws InterruptedException {
        WorldBuilder builder = QuiverWorld.builder().threads(2).onBuilt(world -> {
            kept = world.workers();
            throw new IllegalStateException("no map");
        });
        assertThatThrownBy(builder::build).hasMessage("no map");
        Thread helper = ((Workers) kept).helperThreads().get(0);
        helper.join(30_000);
        assertThat(helper.isAlive()).isFalse();
    }

    private static long hashAfterChurn(int threads) {
        QuiverWorld world = crowd(threads, new Drift());
        Random random = new Random(3);
        for (int frame = 0; frame < 200; frame++) {
            world.delete(random.nextInt(1000));
            world.spawn(Fixtures.MOVER);
            world.process();
        }
        long hash = world.stateHash();
        world.dispose();
        return hash;
    }

    private static QuiverWorld crowd(int threads, BaseSystem system) {
        QuiverWorld world = QuiverWorld.builder().threads(threads).with(system).build();
        for (int i = 0; i < 1000; i++) {
            world.spawn(Fixtures.MOVER);
        }
        return world;
    }
}
