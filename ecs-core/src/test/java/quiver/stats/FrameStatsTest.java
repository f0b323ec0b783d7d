package quiver.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.BaseSystem;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import quiver.testing.Allocation;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

class FrameStatsTest {
    static final class Tidy extends BaseSystem {
        @Override
        protected void processSystem() {}
    }

    static final class Litter extends BaseSystem {
        byte[] kept;

        @Override
        protected void processSystem() {
            kept = new byte[1008];
        }
    }

    @Test
    void garbageIsChargedToTheSystemThatMadeItAndThePartsAddUp() {
        QuiverWorld world = QuiverWorld.builder().with(new Tidy(), new Litter()).build();
        FrameStats stats = FrameStats.record(world);
        world.process();
        stats.reset();
        IntStream.range(0, 10).forEach(frame -> world.process());

        assertThat(stats.systems()).extracting(Cost::name).containsExactly("Tidy", "Litter");
        assertThat(stats.systems()).extracting(Cost::allocatedBytes).containsExactly(0L, 10 * 1024L);
        assertThat(stats.frame().allocatedBytes()).isEqualTo(10 * 1024);
        double parts = stats.upkeep().meanMicros()
                + stats.systems().stream().mapToDouble(Cost::meanMicros).sum();
        assertThat(parts).isCloseTo(stats.frame().meanMicros(), within(1e-6));
    }

    @Test
    void recordingBegunInsideAFrameStartsWithTheNext() {
        FrameStats[] stats = new FrameStats[1];
        QuiverWorld world = QuiverWorld.builder()
                .with(new QuiverSystem() {
                    @Override
                    protected void processSystem() {
                        stats[0] = stats[0] == null ? FrameStats.record(getWorld()) : stats[0];
                    }
                })
                .build();
        world.process();
        world.process();
        assertThat(stats[0].frame().frames()).isEqualTo(1);
    }

    @Test
    void recordingAndReadingMakeNoGarbage() {
        QuiverWorld world = QuiverWorld.builder().with(new Tidy()).build();
        FrameStats stats = FrameStats.record(world);
        long bytes = Allocation.bytesOnceWarm(1000, () -> {
            world.process();
            stats.systems().get(0).percentileMicros(99);
        });
        assertThat(bytes).isZero();
    }

    @Test
    void percentilesAreWithinOnePercent() {
        Cost cost = new Cost("test");
        LongStream.rangeClosed(1, 1000).forEach(micros -> cost.record(micros * 1000, 0));
        assertThat(cost.percentileMicros(50)).isCloseTo(500, within(5.0));
        assertThat(cost.percentileMicros(99)).isCloseTo(990, within(9.9));
        assertThat(cost.percentileMicros(100)).isEqualTo(cost.maxMicros()).isEqualTo(1000);
    }
}
