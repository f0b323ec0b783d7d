package quiver.bench.areas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AreaPeersTest {
    @Test
    void everyContenderSpreadsTheSameAmounts() {
        Spread listed = spread();
        Spread swept = spread();
        for (int step = 0; step < 60; step++) {
            listed.quiver();
            listed.activeList();
            swept.fullSweep();
        }
        int[] amounts = amounts(listed.layer::get);
        assertThat(IntStream.of(amounts).filter(amount -> amount > 0).count()).isGreaterThan(4000);
        assertThat(amounts(listed.plain::get)).isEqualTo(amounts);
        assertThat(amounts(swept.plain::get)).isEqualTo(amounts);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ball", "cone"})
    void bothReachAboutAsManyTiles(String shape) {
        Aim aim = new Aim();
        aim.shape = shape;
        aim.radius = 6;
        aim.prepare();
        double ours = IntStream.range(0, 4096).map(i -> aim.quiver().size()).sum();
        double theirs = IntStream.range(0, 4096)
                .mapToLong(i -> Arrays.stream(aim.squidLib())
                        .flatMapToDouble(Arrays::stream)
                        .filter(light -> light > 0)
                        .count())
                .sum();
        assertThat(ours / theirs).isBetween(0.7, 1.3);
    }

    private static Spread spread() {
        Spread spread = new Spread();
        spread.vents = 40;
        spread.prepare();
        return spread;
    }

    private static int[] amounts(IntBinaryOperator at) {
        return IntStream.range(0, Spread.SIDE * Spread.SIDE)
                .map(i -> at.applyAsInt(i % Spread.SIDE, i / Spread.SIDE))
                .toArray();
    }
}
