package quiver.bench.movers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoversTest {
    @ParameterizedTest
    @ValueSource(strings = {"quiver", "quiverOrdinary", "artemisPooled", "artemisPlain", "dominion", "ashley"})
    void everyLibraryEndsUpWhereBareArraysDo(String contender) {
        assertThat(positionsAfterChurn(contender)).isEqualTo(positionsAfterChurn("bare"));
    }

    private static List<Float> positionsAfterChurn(String contender) {
        Movers movers = Movers.of(contender, 500, true);
        for (int frame = 0; frame < 30; frame++) {
            movers.replace(Movers.countOf("5%", 500));
            movers.frame();
        }
        return IntStream.range(0, 500).mapToObj(movers::coordinateSum).toList();
    }
}
