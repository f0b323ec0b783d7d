package quiver.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.parallel.Workers;

class LoopCostTest {
    private final Workers alone = new Workers(1);
    private long now;
    private final LoopCost cost = new LoopCost(() -> now);

    @Test
    void sharesTheFirstRunAndThenOnlyLongOnes() {
        assertThat(run(alone, 10, 100)).isTrue();
        assertThat(run(alone, 1000, 100)).isFalse();
        assertThat(run(alone, 10_000, 100)).isTrue();
        assertThat(cost.grain(512)).isEqualTo(400);
        assertThat(cost.grain(64)).isEqualTo(64);
    }

    @Test
    void comesToShareAFewItemsThatHaveBecomeSlow() {
        run(alone, 20, 0);
        IntStream.range(0, 60).forEach(i -> run(alone, 20, 100_000));
        assertThat(run(alone, 20, 100_000)).isTrue();
        assertThat(cost.grain(512)).isEqualTo(1);
    }

    @Test
    void isNotMisledByOnePauseOrByAnEmptyRun() {
        run(alone, 1000, 100);
        run(alone, 1000, 1_000_000);
        run(alone, 0, 0);
        assertThat(run(alone, 1000, 100)).isFalse();
    }

    @Test
    void keepsSharingARunThatIsShortOnlyBecauseItIsShared() {
        try (Workers two = new Workers(2)) {
            for (int i = 0; i < 10; i++) {
                assertThat(run(two, 1000, 3 * LoopCost.LONG_RUN_NANOS / 4 / 1000))
                        .isTrue();
            }
        }
    }

    private boolean run(Workers workers, int items, long nanosEach) {
        boolean shared = cost.startRun(workers, items);
        now += items * nanosEach;
        cost.endRun();
        return shared;
    }
}
