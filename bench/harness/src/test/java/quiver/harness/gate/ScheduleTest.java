package quiver.harness.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
    @ParameterizedTest
    @CsvSource({"15, 24, 40, 15", "29, 24, 40, 15", "31, 12, 20, 30", "60000, 10, 10, 60"})
    void turnsThatOverrunBecomeFewerAndLonger(int tookMillis, int warmup, int measured, int turnMillis) {
        Duration timeout = Duration.ofMinutes(2);
        assertThat(new Schedule(24, 40, 15, timeout).stretchedTo(Duration.ofMillis(tookMillis)))
                .isEqualTo(new Schedule(warmup, measured, turnMillis, timeout));
    }

    @Test
    void aBriefScheduleIsNeverLengthenedOrEmptied() {
        Schedule brief = new Schedule(0, 1, 15, Duration.ofMinutes(2));
        assertThat(brief.stretchedTo(Duration.ofSeconds(1))).isEqualTo(brief);
        assertThat(IntStream.range(0, 5).map(pair -> brief.ofPair(pair).measuredTurns()))
                .allMatch(turns -> turns > 0);
    }

    @Test
    void theFirstLookHasPairsOfFiveLengthsAroundTheMean() {
        int[] lengths = IntStream.range(0, 5)
                .map(pair -> Schedule.DEFAULT.ofPair(pair).measuredTurns())
                .toArray();
        assertThat(lengths).doesNotHaveDuplicates();
        assertThat(IntStream.of(lengths).average()).hasValue(Schedule.DEFAULT.measuredTurns());
    }
}
