package quiver.harness.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import quiver.harness.fork.Cue;
import quiver.harness.fork.Reply;
import quiver.harness.fork.Turn;
import quiver.harness.verdict.Run;

/** Simulated forks, whose time per operation is a function of the seconds that they have run. */
class TimedPairsTest {
    private static final long TURN = 15_000_000;
    private static final long SECOND = 1_000_000_000;

    private final Random random = new Random(1);
    private TimedPairs pairs = paced(Pace.ENDLESS, 0);

    private static class Simulated implements Rounds.Player {
        final DoubleUnaryOperator cost;
        final List<Double> iterations = new ArrayList<>();
        LongFunction<Map<Double, Long>> samples = operations -> Map.of();
        double compilingUntil;
        double seconds;
        double iterationBegan;

        Simulated(DoubleUnaryOperator cost) {
            this.cost = cost;
        }

        double cost() {
            return cost.applyAsDouble(seconds);
        }

        @Override
        public Reply take(Cue cue) {
            if (cue.setsUp()) {
                iterationBegan = seconds;
            }
            double nanos = cost();
            long operations = (long) Math.ceil(cue.nanos() / nanos);
            long took = Math.round(operations * nanos);
            long compiled = seconds < compilingUntil ? took / 1_000_000 : 0;
            seconds += took / 1e9;
            if (cue.tearsDown() && cue.measured()) {
                iterations.add(seconds - iterationBegan);
            }
            return new Reply(new Turn(nanos, operations, 0, operations), took, compiled, samples.apply(operations));
        }
    }

    @Test
    void aSteadyBenchmarkWarmsUpBrieflyAfterItsFirstPair() throws Exception {
        play(new Simulated(seconds -> 100));
        Simulated second = new Simulated(seconds -> 100);
        assertThat(play(second).turns()).hasSize(32);
        assertThat(second.seconds).isCloseTo((12 + 32) * 0.015, within(0.001));
    }

    @Test
    void stallsAreNotTakenForWarmingUp() throws Exception {
        double spent = 0;
        for (int pair = 0; pair < 30; pair++) {
            Simulated stalling = new Simulated(seconds -> random.nextBoolean() ? 100 : 100 + random.nextInt(200));
            assertThat(play(stalling).settled()).isTrue();
            spent += stalling.seconds;
        }
        assertThat(spent / 30).isLessThan(0.8);
    }

    @Test
    void everyPairWaitsOutPlateausThatTheFirstHasSeen() throws Exception {
        for (int pair = 0; pair < 3; pair++) {
            Run run = play(new Simulated(seconds -> seconds < 1.5 ? 552 : seconds < 2.8 ? 200 : 65));
            assertThat(run.nanosPerOperation()).isEqualTo(65);
        }
    }

    @Test
    void aSlowSpellOfTheMachineInTheFirstPairIsNotWaitedOutForEver() throws Exception {
        play(new Simulated(seconds -> seconds < 1.5 ? 130 : 100));
        play(new Simulated(seconds -> 100));
        Simulated third = new Simulated(seconds -> 100);
        play(third);
        assertThat(third.seconds).isCloseTo((12 + 32) * 0.015, within(0.001));
    }

    @Test
    void aForkThatNeverLeavesAPlateauDoesNotShortenTheNextWarmup() throws Exception {
        play(new Simulated(seconds -> seconds < 1.5 ? 552 : 65));
        play(new Simulated(seconds -> 552));
        assertThat(play(new Simulated(seconds -> seconds < 1.5 ? 552 : 65)).nanosPerOperation())
                .isEqualTo(65);
    }

    @Test
    void aDeclaredWarmupShowsALateChangeInEitherDirection() throws Exception {
        for (double warm : List.of(50.0, 200.0)) {
            pairs = paced(Pace.ENDLESS, 5 * SECOND);
            for (int pair = 0; pair < 2; pair++) {
                assertThat(play(new Simulated(seconds -> seconds < 4 ? 100 : warm))
                                .nanosPerOperation())
                        .isEqualTo(warm);
            }
        }
    }

    @Test
    void aBusyCompilerIsWaitedForButNotForEver() throws Exception {
        Simulated slowToCompile = new Simulated(seconds -> seconds < 4 ? 552 : 65);
        slowToCompile.compilingUntil = 4;
        assertThat(play(slowToCompile).nanosPerOperation()).isEqualTo(65);

        Simulated makesClasses = new Simulated(seconds -> 65);
        makesClasses.compilingUntil = Double.MAX_VALUE;
        assertThat(play(makesClasses).settled()).isTrue();
    }

    @Test
    void aForkThatKeepsGettingFasterIsNotSettled() throws Exception {
        Simulated endless = new Simulated(seconds -> 1000 / (1 + seconds));
        assertThat(play(endless).settled()).isFalse();
        assertThat(endless.seconds).isBetween(20.0, 22.0);
    }

    @Test
    void bothSidesAreMeasuredForWholeIterationsThoughOneOverruns() throws Exception {
        pairs = paced(SECOND, 0);
        Simulated cache = new Simulated(seconds -> 0) {
            @Override
            double cost() {
                return seconds - iterationBegan < 0.1 ? 100 : 600;
            }
        };
        Simulated slow = new Simulated(seconds -> 40e6);
        Run run = pairs.play(new Rounds(List.of(cache, slow)), 32).get(0);
        assertThat(cache.iterations)
                .singleElement()
                .satisfies(it -> assertThat(it).isBetween(0.95, 1.1));
        assertThat(slow.iterations)
                .singleElement()
                .satisfies(it -> assertThat(it).isBetween(0.95, 1.1));
        // A tenth of the time at 100 ns and the rest at 600 make 400.
        assertThat(run.nanosPerOperation()).isBetween(330.0, 420.0);
    }

    @Test
    void theNearestNumberOfWholeIterationsIsMeasured() throws Exception {
        pairs = paced(SECOND / 5, 0);
        Simulated fork = new Simulated(seconds -> 100);
        play(fork);
        assertThat(fork.iterations).hasSize(2);
    }

    @Test
    void slowSampledOperationsGetLongerTurnsAndTheirOwnPercentile() throws Exception {
        Simulated fork = new Simulated(seconds -> 1e6);
        fork.samples = operations -> {
            long slow = operations / 50;
            return fork.seconds < 1 ? Map.of(9e6, operations) : Map.of(1e6, operations - slow, 3e6, slow);
        };
        Run run = play(fork);
        assertThat(run.p99Nanos()).isEqualTo(3e6);
        assertThat(run.turns().stream().mapToDouble(Turn::timedOperations).sum())
                .isGreaterThanOrEqualTo(1000);
    }

    private Run play(Simulated fork) throws Exception {
        return pairs.play(new Rounds(List.of(fork)), 32).get(0);
    }

    private static TimedPairs paced(long iteration, long declaredWarmup) {
        return new TimedPairs(Schedule.DEFAULT, new Pace(TURN, iteration, iteration, declaredWarmup));
    }
}
