package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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
