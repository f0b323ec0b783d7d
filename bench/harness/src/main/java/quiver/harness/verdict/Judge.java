package quiver.harness.verdict;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;

/**
 * Asks for pairs of forks until one-sided t bounds settle a benchmark. Its own work is negligible beside a fork's.
 *
 * <p>One false alarm anywhere fails a suite, so the lower bounds split the error rate over every benchmark, look and
 * test. A suite passes only if every benchmark does, so the upper bounds split it over the looks alone.
 */
public final class Judge {
    /** Total time, typical time and allocation. Sample mode adds p99. */
    private static final int TESTS = 3;

    /** What JMH may allocate itself on each thread in a turn. */
    private static final int OVERHEAD_BYTES = 2 << 10;

    private final Rules rules;
    private final Tolerance tolerance;
    private final int suiteSize;

    /** The chances that one test, at one look, raises a false alarm and misses a regression. */
    private record Risks(double falseAlarm, double miss) {}

    /** Runs one more pair. */
    public interface Pairs<E extends Exception> {
        Pair next() throws E, IOException;

        /** Whether the benchmark has used up its time, so that the pairs so far must do. */
        default boolean outOfTime() {
            return false;
        }
    }

    /** A judge for one of so many benchmarks, counted over all shards. */
    public Judge(Rules rules, int suiteSize) {
        this(rules, suiteSize, Tolerance.of(rules.marginPercent()));
    }

    /** The same for a benchmark with margins of its own. */
    public Judge(Rules rules, int suiteSize, Tolerance tolerance) {
        this.rules = rules;
        this.tolerance = tolerance;
        this.suiteSize = suiteSize;
    }

    /** Goes on until time, bytes and p99 are each decided. Tells {@code stillOpen} of each look that leaves one open. */
    public <E extends Exception> Judgement decide(BenchmarkId id, Pairs<E> source, Consumer<Judgement> stillOpen)
            throws E, IOException {
        List<Pair> pairs = new ArrayList<>();
        Iterator<Integer> looks = rules.looks().iterator();
        while (true) {
            int wanted = looks.next();
            boolean firstLook = pairs.isEmpty();
            do {
                pairs.add(source.next());
            } while (pairs.size() < wanted && (firstLook || !source.outOfTime()));
            Judgement judgement = judge(id, pairs, risks(id, firstLook));
            boolean decided = judgement.measuresThatAre(Verdict.INCONCLUSIVE).isEmpty();
            if (decided || !judgement.settled() || !looks.hasNext() || source.outOfTime()) {
                return judgement;
            }
            stillOpen.accept(judgement);
        }
    }

    /** Most benchmarks end at the first look, where bounds are widest, so it gets two shares of the error rate. */
    private Risks risks(BenchmarkId id, boolean firstLook) {
        double miss = rules.errorPercent()
                / 100
                * (firstLook ? 2 : 1)
                / (rules.looks().size() + 1);
        int tests = id.mode() == Mode.SAMPLE_TIME ? TESTS + 1 : TESTS;
        return new Risks(miss / tests / suiteSize, miss);
    }

    private Judgement judge(BenchmarkId id, List<Pair> pairs, Risks risks) {
        ToDoubleFunction<Pair> logRatio =
                typicalTimeDecides(pairs, risks) ? Pair::typicalLogRatio : Pair::totalLogRatio;
        Judgement.Cost base = cost(pairs, Pair::base);
        double leastBytes = overheadPerOperation(id, pairs);
        double toleratedBytes = tolerance.extraBytes(base.bytes()) + leastBytes;
        return new Judgement(
                time(pairs, logRatio, risks),
                estimate(sample(pairs, Pair::extraBytes), -toleratedBytes, toleratedBytes, risks),
                base,
                cost(pairs, Pair::candidate),
                leastBytes,
                pairs.stream()
                        .map(pair -> percent(logRatio.applyAsDouble(pair)))
                        .toList(),
                tail(pairs, risks),
                settled(pairs));
    }

    private Judgement.@Nullable Tail tail(List<Pair> pairs, Risks risks) {
        if (!pairs.stream().allMatch(pair -> Double.isFinite(pair.tailLogRatio()))) {
            return null;
        }
        return new Judgement.Tail(
                time(pairs, Pair::tailLogRatio, risks),
                sample(pairs, pair -> pair.base().p99Nanos()).getGeometricMean(),
                sample(pairs, pair -> pair.candidate().p99Nanos()).getGeometricMean());
    }

    /** A few late forks only widen the bounds. When most are late, they agree on a figure that is not the warm one. */
    private static boolean settled(List<Pair> pairs) {
        return 2 * pairs.stream().filter(Pair::settled).count() > pairs.size();
    }

    /** Totals are what matters. The steadier typical turn can confirm a regression that they show too noisily. */
    private boolean typicalTimeDecides(List<Pair> pairs, Risks risks) {
        Estimate total = time(pairs, Pair::totalLogRatio, risks);
        return total.verdict() == Verdict.INCONCLUSIVE
                && total.mean() > tolerance.slowestPercent()
                && time(pairs, Pair::typicalLogRatio, risks).verdict() == Verdict.REGRESSED;
    }

    private Estimate time(List<Pair> pairs, ToDoubleFunction<Pair> logRatio, Risks risks) {
        double faster = Math.log1p(-tolerance.timePercent() / 100);
        double slower = Math.log1p(tolerance.slowestPercent() / 100);
        Estimate logs = estimate(sample(pairs, logRatio), faster, slower, risks);
        Verdict verdict = settled(pairs) ? logs.verdict() : Verdict.INCONCLUSIVE;
        return new Estimate(percent(logs.mean()), percent(logs.low()), percent(logs.high()), verdict);
    }

    private Estimate estimate(DescriptiveStatistics sample, double better, double worse, Risks risks) {
        TDistribution t = new TDistribution(sample.getN() - 1.0);
        double standardError = sample.getStandardDeviation() / Math.sqrt((double) sample.getN());
        double low = sample.getMean() + t.inverseCumulativeProbability(risks.falseAlarm) * standardError;
        double high = sample.getMean() - t.inverseCumulativeProbability(risks.miss) * standardError;
        Verdict verdict = Verdict.INCONCLUSIVE;
        if (low > worse) {
            verdict = Verdict.REGRESSED;
        } else if (high < worse) {
            verdict = high < better ? Verdict.IMPROVED : Verdict.UNCHANGED;
        }
        return new Estimate(sample.getMean(), low, high, verdict);
    }

    private static double overheadPerOperation(BenchmarkId id, List<Pair> pairs) {
        double perTurn = (double) id.threads() * OVERHEAD_BYTES;
        return sample(
                        pairs,
                        pair -> perTurn
                                / Math.min(
                                        pair.base().operationsPerTurn(),
                                        pair.candidate().operationsPerTurn()))
                .getMean();
    }

    private static Judgement.Cost cost(List<Pair> pairs, Function<Pair, Run> side) {
        return new Judgement.Cost(
                sample(pairs, pair -> side.apply(pair).nanosPerOperation()).getGeometricMean(),
                sample(pairs, pair -> side.apply(pair).bytesPerOperation()).getMean());
    }

    private static DescriptiveStatistics sample(List<Pair> pairs, ToDoubleFunction<Pair> figure) {
        return new DescriptiveStatistics(pairs.stream().mapToDouble(figure).toArray());
    }

    private static double percent(double logRatio) {
        return 100 * Math.expm1(logRatio);
    }
}
