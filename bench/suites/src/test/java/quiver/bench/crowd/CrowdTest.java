package quiver.bench.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
    private static final int CREATURES = 1000;

    @ParameterizedTest
    @ValueSource(strings = {"quiver", "quiverKeepingViews"})
    void takesTheSameStepsAsThePeerFiveTimesASecond(String contender) {
        Crowd quiver = afterThreeSeconds(contender);
        Crowd peer = afterThreeSeconds("artemis");
        assertThat(quiver.looks).isEqualTo(peer.looks).isBetween(14_500L, 16_000L);
        assertThat(countAgreeing(quiver::tile, peer::tile)).isEqualTo(CREATURES);
    }

    /** SquidLib's shadows are not symmetric, and its circle leaves out the rim. */
    @Test
    void findsNearlyTheSameTargetsAsThePeer() {
        Crowd quiver = afterThreeSeconds("quiver");
        assertThat(countAgreeing(quiver::target, afterThreeSeconds("artemis")::target))
                .isGreaterThan(900);
        assertThat(countAgreeing(quiver::target, creature -> Crowd.NO_TARGET)).isLessThan(200);
        assertThat(countAgreeing(quiver::target, afterThreeSeconds("quiverKeepingViews")::target))
                .isEqualTo(CREATURES);
    }

    private static Crowd afterThreeSeconds(String contender) {
        Crowd crowd = Crowd.of(contender, CREATURES);
        for (int frame = 0; frame < 180; frame++) {
            crowd.frame();
        }
        return crowd;
    }

    private static long countAgreeing(IntUnaryOperator one, IntUnaryOperator other) {
        return IntStream.range(0, CREATURES)
                .filter(creature -> one.applyAsInt(creature) == other.applyAsInt(creature))
                .count();
    }
}
