package quiver.harness.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs are simulated with the noise that real forks have, and stop early as the gate does. */
class TrendTest {
    private static final int COMMITS = 50;
    private static final int SERIES = 200;
    private static final double TWO_PERCENT = Math.log(1.02);
    private static final Map<Integer, Double> BOUNDS = IntStream.of(5, 8, 12, 18, 30)
            .boxed()
            .collect(Collectors.toMap(n -> n, n -> new TDistribution(n - 1.0).inverseCumulativeProbability(0.99)));

    private final Random random = new Random(14);

    /** The docs give the shares that this finds. */
    @ParameterizedTest
    @CsvSource({"0.01, 1, 0.7", "0.01, 10, 0.97", "0.025, 1, 0.1", "0.025, 10, 0.85", "0.045, 1, 0.1", "0.045, 10, 0.75"
    })
    void findsAStepOfTwoPercentAndSeldomFlagsAFlatSeries(double spread, int back, double leastFound) {
        double found = share(() -> {
            int at = random.nextInt(1, COMMITS);
            return trend(place -> place >= at ? TWO_PERCENT : 0, place -> spread, back).steps().stream()
                    .anyMatch(step -> Math.abs(step.place() - at) <= 1 && step.change() > 0);
        });
        double flagged = share(() -> trend(place -> 0, place -> spread, back).flagged());
        assertThat(found).isGreaterThanOrEqualTo(leastFound);
        assertThat(flagged).isLessThanOrEqualTo(0.05);
    }

    @Test
    void noisyRunsAmongQuietOnesAreNotTakenForSteps() {
        assertThat(share(() -> trend(place -> 0, place -> place % 4 == 0 ? 0.045 : 0.01, 1)
                        .flagged()))
                .isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest
    @CsvSource({"0.01, 1, 1, 0.99", "0.01, 1, 4, 0.95", "0.02, 1, 1, 0.9", "0.045, 10, 1, 0.99", "0.045, 10, 4, 0.99"})
    void catchesTenSmallStepsAsADrift(double spread, int back, int apart, double leastShare) {
        IntToDoubleFunction stairs = place -> TWO_PERCENT * Math.max(0, Math.min(10, (place - 5) / apart));
        assertThat(share(() ->
                        trend(stairs, place -> spread, back).drifts().stream().anyMatch(drift -> drift.change() > 5)))
                .isGreaterThanOrEqualTo(leastShare);
    }

    @Test
    void stoppingEarlyDoesNotBendTheChain() {
        DescriptiveStatistics plain = new DescriptiveStatistics();
        DescriptiveStatistics corrected = new DescriptiveStatistics();
        for (int i = 0; i < SERIES; i++) {
            List<Comparison> runs = runs(place -> 0, place -> 0.045, 1);
            plain.addValue(runs.stream().mapToDouble(Comparison::logRatio).sum());
            corrected.addValue(Math.log1p(Trend.of(runs, COMMITS, 5).last().change() / 100));
        }
        assertThat(plain.getMean()).isLessThan(-0.1);
        assertThat(corrected.getMean()).isCloseTo(0, within(0.03));
    }

    @Test
    void oneLargeStepIsNoDrift() {
        Trend trend = trend(place -> place >= 20 ? Math.log(1.3) : 0, place -> 0.01, 1);
        assertThat(trend.steps()).extracting(Trend.Step::place).containsExactly(20);
        assertThat(trend.steps().get(0).change()).isCloseTo(30, within(2.0));
        assertThat(trend.drifts()).isEmpty();
    }

    @Test
    void aStepThatTheReportsCannotPlaceGetsItsWholeRange() {
        List<Comparison> runs = List.of(new Comparison(0, 3, 0.3, 0.01, 5, ""), new Comparison(1, 4, 0.3, 0.01, 5, ""));
        assertThat(Trend.of(runs, 5, 5).steps())
                .singleElement()
                .extracting(Trend.Step::earliest, Trend.Step::latest)
                .containsExactly(2, 3);
    }

    @Test
    void theRunningFitAgreesWithAFreshOne() {
        List<Comparison> runs = new ArrayList<>(runs(place -> 0.01 * place, place -> 0.02, 7));
        runs.addAll(runs(place -> 0.01 * place, place -> 0.04, 1));
        List<Noise> noise = Noise.of(runs);
        List<Span> spans = IntStream.range(0, 20)
                .mapToObj(i -> new Span(2 * i, 2 * i + 1 + i % 5))
                .toList();
        Regression fit = new Regression(runs, noise, COMMITS, spans);
        for (int i = 0; i < 60; i++) {
            int term = random.nextInt(spans.size());
            if (fit.terms().contains(term)) {
                fit.remove(term);
            } else {
                double score = fit.scores()[term];
                fit.add(term);
                assertThat(fit.coefficient(term) / fit.standardError(term)).isCloseTo(score, within(1e-6));
            }
        }
        double[][] design = new double[runs.size()][];
        double[] observed = new double[runs.size()];
        for (int i = 0; i < runs.size(); i++) {
            Comparison run = runs.get(i);
            double error = noise.get(i).standardError();
            design[i] = fit.terms().stream()
                    .mapToDouble(term -> spans.get(term).overlap(run) / error)
                    .toArray();
            observed[i] = run.logRatio() / error;
        }
        double[] fresh = new QRDecomposition(MatrixUtils.createRealMatrix(design))
                .getSolver()
                .solve(MatrixUtils.createRealVector(observed))
                .toArray();
        assertThat(fit.terms().stream().mapToDouble(fit::coefficient).toArray()).containsExactly(fresh, within(1e-9));
    }

    private static double share(BooleanSupplier series) {
        return IntStream.range(0, SERIES).filter(i -> series.getAsBoolean()).count() / (double) SERIES;
    }

    private Trend trend(IntToDoubleFunction level, IntToDoubleFunction spread, int back) {
        return Trend.of(runs(level, spread, back), COMMITS, 5);
    }

    private List<Comparison> runs(IntToDoubleFunction level, IntToDoubleFunction spread, int back) {
        List<Comparison> runs = new ArrayList<>();
        for (int to = 1; to < COMMITS; to++) {
            int from = Math.max(0, to - back);
            DescriptiveStatistics pairs = new DescriptiveStatistics();
            do {
                pairs.addValue(level.applyAsDouble(to)
                        - level.applyAsDouble(from)
                        + spread.applyAsDouble(to) * random.nextGaussian());
            } while (pairs.getN() < 30 && !decided(pairs));
            runs.add(new Comparison(from, to, pairs.getMean(), pairs.getStandardDeviation(), (int) pairs.getN(), ""));
        }
        return runs;
    }

    private static boolean decided(DescriptiveStatistics pairs) {
        Double t = BOUNDS.get((int) pairs.getN());
        return t != null
                && Math.abs(pairs.getMean() - Math.log(1.05))
                        > t * pairs.getStandardDeviation() / Math.sqrt((double) pairs.getN());
    }
}
