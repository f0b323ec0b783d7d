package quiver.harness.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.harness.fork.Turn;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;

class JudgeTest {
    private static final BenchmarkId ID = new BenchmarkId("a.B.c", Mode.AVERAGE_TIME, Map.of(), 1);
    private static final int TURNS = 20;
    private static final double TURN_NANOS = 40e6;

    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"1.0, UNCHANGED", "1.02, UNCHANGED", "1.2, REGRESSED", "0.8, IMPROVED"})
    void aClearAnswerStopsAtTheFirstLook(double ratio, Verdict verdict) throws IOException {
        Judgement judgement = decide(1, () -> noisyPair(ratio, 0.005));
        assertThat(judgement.verdict()).isEqualTo(verdict);
        assertThat(judgement.pairs()).isEqualTo(5);
        assertThat(judgement.time().mean()).isCloseTo(100 * (ratio - 1), within(1.0));
    }

    @Test
    void boundsFollowStudentsT() throws IOException {
        Iterator<Double> logs = List.of(0.0, 0.1, 0.2, 0.3, 0.4).iterator();
        // One look at 15%: the upper bound takes all of it, and the lower a third. The tables give 1.190 and 2.132.
        Judgement judgement = new Judge(new Rules(5, 15, 5), 1)
                .<RuntimeException>decide(ID, () -> noisyPair(Math.exp(logs.next()), 0), soFar -> {});
        double standardError = Math.sqrt(0.025 / 5);
        assertThat(judgement.time().low()).isCloseTo(100 * Math.expm1(0.2 - 2.132 * standardError), within(0.01));
        assertThat(judgement.time().high()).isCloseTo(100 * Math.expm1(0.2 + 1.190 * standardError), within(0.01));
    }

    @Test
    void noiseThatHidesTheAnswerIsInconclusive() throws IOException {
        Judgement judgement = decide(1, () -> noisyPair(1.05, 0.3));
        assertThat(judgement.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(judgement.pairs()).isEqualTo(Rules.DEFAULT.maxPairs());
    }

    @Test
    void suitesRightOnTheMarginRaiseAlarmsWithinTheErrorRate() throws IOException {
        int suites = 40;
        int suiteSize = 10;
        int alarms = 0;
        for (int i = 0; i < suites * suiteSize; i++) {
            alarms += decide(suiteSize, () -> noisyPair(1.05, 0.04)).verdict() == Verdict.REGRESSED ? 1 : 0;
        }
        assertThat(alarms).isLessThanOrEqualTo(suites * 5 / 100);
    }

    @ParameterizedTest
    @CsvSource({"3, [3]", "6, [6]", "10, '[5, 10]'", "30, '[5, 8, 12, 18, 30]'"})
    void looksThinOutAndEndAtTheLastPair(int maxPairs, String looks) {
        assertThat(new Rules(5, 5, maxPairs).looks()).hasToString(looks);
    }

    @Test
    void aRarePauseCountsThoughTheTypicalTurnIsUnchanged() throws IOException {
        Pair pair = new Pair(run(turn -> 100, 0), run(turn -> turn % 10 == 0 ? 10_000 : 100, 0));
        Judgement judgement = decide(1, () -> pair);
        assertThat(judgement.verdict()).isEqualTo(Verdict.REGRESSED);
        assertThat(judgement.time().mean()).isCloseTo(11, within(0.1));
    }

    @Test
    void spreadingAPauseOverEveryOperationIsNoRegression() throws IOException {
        Pair pair = new Pair(run(turn -> turn % 10 == 0 ? 10_000 : 100, 0), run(turn -> 111, 0));
        assertThat(decide(1, () -> pair).verdict()).isEqualTo(Verdict.UNCHANGED);
    }

    @Test
    void theTypicalTurnConfirmsWhatNoisyTotalsSuggest() throws IOException {
        Iterator<Integer> stalls = List.of(0, 4, 0, 1, 0).iterator();
        Judgement judgement = decide(1, () -> {
            int stalled = stalls.next();
            return new Pair(run(turn -> turn < stalled ? 1000 : 100, 0), run(turn -> 115, 0));
        });
        assertThat(judgement.verdict()).isEqualTo(Verdict.REGRESSED);
        assertThat(judgement.time().mean()).isCloseTo(15, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0.1, REGRESSED",
        "0, 0.005, UNCHANGED",
        "1000, 1040, UNCHANGED",
        "1000, 1060, REGRESSED",
        "24, 0, IMPROVED"
    })
    void allocationIsJudgedBeyondTheMarginAndJmhsOwnBytes(double before, double after, Verdict verdict)
            throws IOException {
        Judgement judgement = decide(1, () -> new Pair(run(turn -> 100, before), run(turn -> 100, after)));
        assertThat(judgement.time().verdict()).isEqualTo(Verdict.UNCHANGED);
        assertThat(judgement.verdict()).isEqualTo(verdict);
    }

    @Test
    void eachLookButTheLastIsToldWhileABenchmarkStaysOpen() throws IOException {
        List<Integer> told = new ArrayList<>();
        new Judge(Rules.DEFAULT, 1)
                .<RuntimeException>decide(ID, () -> noisyPair(1.05, 0.3), soFar -> told.add(soFar.pairs()));
        assertThat(told).containsExactly(5, 8, 12, 18, 27, 41, 62);
    }

    @Test
    void aVerdictOnBytesDoesNotEndTheRunBeforeTimeIsJudged() throws IOException {
        Judgement judgement = decide(1, () -> {
            double nanos = 110 * Math.exp(0.05 * random.nextGaussian());
            return new Pair(run(turn -> 100, 0), run(turn -> nanos, 24));
        });
        assertThat(judgement.pairs()).isGreaterThan(5);
        assertThat(judgement.measuresThatAre(Verdict.REGRESSED)).containsExactly("time", "bytes");
    }

    @Test
    void aWorseTailIsARegressionThoughTheMeanIsNot() throws IOException {
        List<Turn> turns = run(turn -> 100, 0).turns();
        Judgement judgement = decide(1, () -> new Pair(new Run(turns, 200, true), new Run(turns, 300, true)));
        assertThat(judgement.measuresThatAre(Verdict.REGRESSED)).containsExactly("p99");
        assertThat(judgement.verdict()).isEqualTo(Verdict.REGRESSED);
        assertThat(judgement.tail().change().mean()).isCloseTo(50, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"100", "600"})
    void forksThatHaveNotSettledGiveNoVerdictOnTime(int nanos) throws IOException {
        Run warmingUp = new Run(run(turn -> nanos, 0).turns(), Double.NaN, false);
        Judgement judgement = decide(1, () -> new Pair(run(turn -> 100, 0), warmingUp));
        assertThat(judgement.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(judgement.settled()).isFalse();
        assertThat(judgement.pairs()).isEqualTo(5);
    }

    @Test
    void aBenchmarkThatIsOutOfTimeStillGetsItsFirstLook() throws IOException {
        Judgement judgement = decide(1, new Judge.Pairs<>() {
            @Override
            public Pair next() {
                return noisyPair(1.05, 0.3);
            }

            @Override
            public boolean outOfTime() {
                return true;
            }
        });
        assertThat(judgement.pairs()).isEqualTo(5);
    }

    @Test
    void fivePercentIsCaughtAtAMarginOfTwoThoughForksDifferByFive() throws IOException {
        Judge judge = new Judge(new Rules(2, 5, Rules.DEFAULT.maxPairs()), 1);
        int caught = 0;
        for (int trial = 0; trial < 50; trial++) {
            Judgement judgement = judge.<RuntimeException>decide(ID, () -> noisyPair(1.05, 0.05), soFar -> {});
            caught += judgement.verdict() == Verdict.REGRESSED ? 1 : 0;
        }
        assertThat(caught).isGreaterThanOrEqualTo(47);
    }

    @ParameterizedTest
    @CsvSource({"134, 24, UNCHANGED, UNCHANGED", "140, 24, REGRESSED, UNCHANGED", "100, 40, UNCHANGED, REGRESSED"})
    void acceptedTimeAndBytesEachHaveTheirOwnLimit(int nanos, int bytes, Verdict time, Verdict allocation)
            throws IOException {
        Judgement judgement = new Judge(Rules.DEFAULT, 1, new Tolerance(5, 5, 24, 30))
                .<RuntimeException>decide(
                        ID, () -> new Pair(run(turn -> 100, 0), run(turn -> nanos, bytes)), soFar -> {});
        assertThat(judgement.time().verdict()).isEqualTo(time);
        assertThat(judgement.allocation().verdict()).isEqualTo(allocation);
    }

    private static Judgement decide(int suiteSize, Judge.Pairs<RuntimeException> pairs) throws IOException {
        return new Judge(Rules.DEFAULT, suiteSize).decide(ID, pairs, soFar -> {});
    }

    private Pair noisyPair(double ratio, double spread) {
        double nanos = 100 * ratio * Math.exp(spread * random.nextGaussian());
        return new Pair(run(turn -> 100, 0), run(turn -> nanos, 0));
    }

    private static Run run(IntToDoubleFunction nanosInTurn, double bytesPerOperation) {
        return new Run(IntStream.range(0, TURNS)
                .mapToDouble(nanosInTurn)
                .mapToObj(nanos -> {
                    long operations = (long) (TURN_NANOS / nanos);
                    return new Turn(nanos, operations, (long) (bytesPerOperation * operations), operations);
                })
                .toList());
    }
}
