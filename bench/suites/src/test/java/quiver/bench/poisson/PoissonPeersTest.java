package quiver.bench.poisson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PoissonPeersTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 5})
    void rejectionSamplingMakesAsManyPointsAsFarApart(int radius) {
        SmallMap contest = new SmallMap();
        contest.radius = radius;
        contest.setUp();
        for (int round = 0; round < 10; round++) {
            assertThat(contest.quiver()).isGreaterThan(contest.count);
            assertThat(contest.quiverSpread()).isEqualTo(contest.count);
            assertThat(contest.rejection()).isEqualTo(contest.count);
            double closest = Double.MAX_VALUE;
            for (int i = 0; i < contest.count; i++) {
                for (int j = 0; j < i; j++) {
                    closest =
                            Math.min(closest, Math.hypot(contest.xs[i] - contest.xs[j], contest.ys[i] - contest.ys[j]));
                }
            }
            assertThat(closest).isGreaterThanOrEqualTo(radius);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 24})
    void squidLibMakesAboutAsManyPoints(int radius) {
        LargeMap contest = new LargeMap();
        contest.radius = radius;
        contest.setUp();
        assertThat((double) contest.squidLib().size() / contest.quiver().size()).isBetween(0.75, 1.1);
    }
}
