package quiver.bench.actions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimersTest {
    @ParameterizedTest
    @CsvSource({
        "bare, 100",
        "fastutilHeap, 100",
        "fastutilHeap, 50000",
        "agronaCoarseWheel, 100",
        "agronaCoarseWheel, 50000"
    })
    void peersFireTheSamePayloadsInTheSameFrames(String peer, int pending) {
        assertThat(checksum(peer, pending)).isEqualTo(checksum("quiver", pending));
    }

    @ParameterizedTest
    @ValueSource(strings = {"quiver", "agronaFineWheel"})
    void everyCancelHitsAPendingAction(String contender) {
        assertThat(Timers.of(contender, 100).cancelBatch()).isEqualTo(Timers.BATCH);
    }

    private static long checksum(String contender, int pending) {
        Timers timers = Timers.of(contender, pending);
        return LongStream.generate(timers::fireBatch).limit(200).sum();
    }
}
