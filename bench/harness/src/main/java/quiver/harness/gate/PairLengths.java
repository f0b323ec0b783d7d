package quiver.harness.gate;

import java.util.List;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import quiver.harness.verdict.Pair;

/**
 * Chooses for how many turns each pair measures. If forks differ more than turns do, as when each gets other pages of
 * memory, many short pairs narrow the bounds soonest. If turns differ more, as under load, long ones do.
 */
final class PairLengths {
    /** Pairs differ in length, or a periodic pause that fell just outside one pair's turns would miss them all. */
    private static final List<Double> VARIETY = List.of(1.0, 1.5, 0.5, 1.25, 0.75);

    private static final double SHORTEST = 1 / 3.0;
    private static final double LONGEST = 2;

    private final int usualTurns;
    private final DescriptiveStatistics logRatios = new DescriptiveStatistics();
    private final DescriptiveStatistics noiseOfPairs = new DescriptiveStatistics();
    private final DescriptiveStatistics noiseOfTurns = new DescriptiveStatistics();
    private final DescriptiveStatistics overheads = new DescriptiveStatistics();

    PairLengths(int usualTurns) {
        this.usualTurns = usualTurns;
    }

    /** Notes a pair, which took the time of so many rounds in all, with its JVMs' start and its warm-up. */
    void add(Pair pair, double costInRounds) {
        int turns = pair.base().turns().size();
        logRatios.addValue(pair.totalLogRatio());
        noiseOfPairs.addValue(pair.varianceFromTurns());
        noiseOfTurns.addValue(pair.varianceFromTurns() * turns);
        overheads.addValue(Math.max(1, costInRounds - turns));
    }

    int next() {
        int index = (int) logRatios.getN();
        double mean = index < VARIETY.size() ? usualTurns : cheapest();
        return (int) Math.max(1, Math.round(mean * VARIETY.get(index % VARIETY.size())));
    }

    /** Minimises a pair's variance, forks + turns / n, times its cost, overhead + n. */
    private double cheapest() {
        double noiseOfForks = logRatios.getVariance() - noiseOfPairs.getMean();
        double best = noiseOfForks > 0
                ? Math.sqrt(noiseOfTurns.getMean() * overheads.getPercentile(50) / noiseOfForks)
                : Double.POSITIVE_INFINITY;
        return Math.max(SHORTEST * usualTurns, Math.min(best, LONGEST * usualTurns));
    }
}
