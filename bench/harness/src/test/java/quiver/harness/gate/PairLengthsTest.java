package quiver.harness.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.harness.fork.Turn;
import quiver.harness.verdict.Pair;
import quiver.harness.verdict.Run;

class PairLengthsTest {
    private final Random random = new Random(1);

    @Test
    void theFirstLookHasPairsOfFiveLengthsAroundTheMean() {
        assertThat(lengths(0.05, 0.03).subList(0, 5)).containsExactly(32, 48, 16, 40, 24);
    }

    @Test
    void laterPairsAreShortIfForksDifferAndLongIfTurnsDo() {
        assertThat(lengths(0.05, 0.03).subList(20, 30)).allMatch(turns -> turns <= 16);
        assertThat(lengths(0, 0.2).subList(20, 30)).allMatch(turns -> turns >= 32);
    }

    private List<Integer> lengths(double betweenForks, double betweenTurns) {
        PairLengths lengths = new PairLengths(32);
        return IntStream.range(0, 30)
                .mapToObj(pair -> {
                    int turns = lengths.next();
                    lengths.add(
                            new Pair(run(turns, betweenForks, betweenTurns), run(turns, betweenForks, betweenTurns)),
                            turns + 30);
                    return turns;
                })
                .toList();
    }

    private Run run(int turns, double betweenForks, double betweenTurns) {
        double luck = betweenForks * random.nextGaussian();
        return new Run(Stream.generate(() -> 100 * Math.exp(luck + betweenTurns * random.nextGaussian()))
                .limit(turns)
                .map(nanos -> new Turn(nanos, 15e6 / nanos, 0, 15e6 / nanos))
                .toList());
    }
}
