package quiver.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static Comparison.Score score(String size, String contender, double nanos) {
        return new Comparison.Score("iterate", Map.of("work", "Fresh", "size", size), contender, nanos);
    }

    @Test
    void quiverIsSetAgainstTheFastestPeerWithTheSameParamsAndNeverAgainstTheLimit() {
        List<Comparison> rows = Comparison.of(List.of(
                score("1", "quiver", 10),
                score("1", "slow", 90),
                score("1", "fast", 40),
                score("1", "bare", 5),
                score("2", "fast", 1),
                score("3", "quiver", 7)));

        assertThat(rows).extracting(Comparison::peer).containsExactly("fast", null);
        assertThat(rows).extracting(Comparison::speedup).containsExactly(4.0, null);
        assertThat(rows).extracting(Comparison::limitNanos).containsExactly(5.0, null);
    }
}
