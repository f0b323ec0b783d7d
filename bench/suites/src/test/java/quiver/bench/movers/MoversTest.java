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

    @ParameterizedTest
    @ValueSource(strings = {"quiver", "quiverBulk", "artemisPooled", "artemisPlain", "dominion"})
    void everyLibraryCanBeEmptiedAndFilledAgain(String contender) {
        assertThat(positionsAfterRefills(contender)).isEqualTo(positionsAfterRefills("bare"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"quiver", "artemisPooled", "artemisPlain", "dominion"})
    void everyLibraryLooksUpEachMemberOnce(String contender) {
        Movers movers = Movers.of(contender, 640, false);
        movers.scatter();
        // Both coordinates go ten times from 0 to 63.
        assertThat(movers.lookUpAll()).isEqualTo(2 * 10 * (63 * 64 / 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"quiver", "quiverFlag", "artemisPooled", "artemisPlain", "dominion"})
    void everyLibraryAddsAndRemovesTagsAndHealth(String contender) {
        Movers movers = Movers.of(contender, 500, false);
        List<Extra> extras = List.of(movers.tag(), movers.health());
        extras.forEach(extra -> IntStream.of(movers.shuffledSlots()).forEach(extra::add));
        movers.frame();
        extras.forEach(extra -> IntStream.range(100, 500).forEach(extra::remove));
        movers.frame();
        for (int slot = 0; slot < 500; slot++) {
            assertThat(extras.get(0).valueOf(slot)).isEqualTo(slot < 100 ? 1 : 0);
            assertThat(extras.get(1).valueOf(slot)).isEqualTo(slot < 100 ? slot + Extra.MOST_HEALTH : 0);
            assertThat(movers.coordinateSum(slot)).isEqualTo(2f * (slot & 63));
        }
    }

    private static List<Float> positionsAfterRefills(String contender) {
        Movers movers = Movers.of(contender, 500, true);
        for (int round = 0; round < 3; round++) {
            movers.despawnAll();
            movers.frame();
            movers.spawnAll();
            movers.frame();
        }
        return IntStream.range(0, 500).mapToObj(movers::coordinateSum).toList();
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
