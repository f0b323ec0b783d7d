package quiver.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;
import quiver.testing.Allocation;
import quiver.testing.Together;

/** The helper behind every "allocates nothing" must be able to say otherwise. */
class AllocationTest {
    private final byte[][] kept = new byte[1][];
    private int runs;

    @ParameterizedTest
    @ValueSource(ints = {10, 20, 100, 600, 5000})
    void aGrowingListIsSeen(int times) {
        List<String> log = new ArrayList<>();
        assertThat(Allocation.bytesOnceWarm(times, () -> log.add("run"))).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"599, 0", "600, 1024", "1199, 1024"})
    void oneArrayIsCountedExactlyOnceTheWarmUpIsOver(int run, long bytes) {
        assertThat(Allocation.bytesOnceWarm(600, () -> {
                    if (runs++ == run) {
                        kept[0] = new byte[1008];
                    }
                }))
                .isEqualTo(bytes);
    }

    @Test
    void anotherThreadsGarbageIsSeen() {
        RangeTask task = (worker, from, to) -> {
            if (worker == 1) {
                kept[0] = new byte[1 << 20];
            }
        };
        try (Workers workers = new Workers(2)) {
            assertThat(Allocation.bytesOnceWarm(1, workers, () -> Together.run(workers, task)))
                    .isGreaterThan(1 << 20);
        }
    }
}
