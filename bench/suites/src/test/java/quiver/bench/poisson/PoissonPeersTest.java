package quiver.bench.poisson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PoissonPeersTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 5})
    void onASmallMapAllMakeAboutAsManyPoints(int radius) {
        SmallMap contest = new SmallMap();
        contest.radius = radius;
        contest.setUp();
        assertThat(contest.quiverSpread()).isEqualTo(contest.count);
        assertThat((double) contest.squidLib().size() / contest.quiver()).isBetween(0.75, 1.1);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 24})
    void onALargeMapSquidLibMakesAboutAsManyPoints(int radius) {
        LargeMap contest = new LargeMap();
        contest.radius = radius;
        assertThat((double) contest.squidLib().size() / contest.quiver()).isBetween(0.75, 1.1);
    }
}
