package quiver.harness.history;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.hipparchus.special.Gamma;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.descriptive.moment.Mean;

/**
 * The uncertainty of one comparison's mean. Five pairs say little about their own spread, so each borrows from the
 * other runs on its machine, and borrows more the better those agree. This is the moderated variance of empirical Bayes.
 *
 * @param degrees the degrees of freedom behind the estimate
 */
record Noise(double standardError, double degrees) {
    /** No benchmark repeats more exactly than this, whatever its pairs happen to show. */
    private static final double LEAST_SPREAD = 0.0005;

    /** What the runs on one machine say about any of them. */
    private record Prior(double variance, double degrees) {}

    static List<Noise> of(List<Comparison> comparisons) {
        Map<String, Prior> priors = comparisons.stream()
                .collect(Collectors.groupingBy(
                        Comparison::machine, Collectors.collectingAndThen(Collectors.toList(), Noise::prior)));
        return comparisons.stream()
                .map(run -> moderated(run, Objects.requireNonNull(priors.get(run.machine()))))
                .toList();
    }

    private static Noise moderated(Comparison run, Prior prior) {
        double degrees = prior.degrees + degrees(run);
        double variance = (prior.degrees * prior.variance + degrees(run) * variance(run)) / degrees;
        return new Noise(Math.sqrt(variance / run.pairs()), degrees);
    }

    private static Prior prior(List<Comparison> runs) {
        if (runs.size() == 1) {
            return new Prior(0, 0);
        }
        double[] logs = runs.stream()
                .mapToDouble(run -> Math.log(variance(run)) - logBias(degrees(run)))
                .toArray();
        double byChance = runs.stream()
                .mapToDouble(run -> Gamma.trigamma(degrees(run) / 2))
                .average()
                .orElseThrow();
        double excess = StatUtils.variance(logs) - byChance;
        double others = runs.stream().mapToDouble(Noise::degrees).sum() * (runs.size() - 1) / runs.size();
        // The excess is trigamma(degrees / 2), which is close to 2 / (degrees - 1).
        double degrees = excess > 0 ? Math.min(others, 2 / excess + 1) : others;
        // Runs that happen to look quiet stop early, so each counts by its pairs.
        double centre = new Mean()
                .evaluate(logs, runs.stream().mapToDouble(Noise::degrees).toArray());
        return new Prior(Math.exp(centre + logBias(degrees)), degrees);
    }

    /** How far the log of a sample variance lies from the log of the true one, on average. */
    private static double logBias(double degrees) {
        return Gamma.digamma(degrees / 2) - Math.log(degrees / 2);
    }

    private static double variance(Comparison run) {
        return Math.pow(Math.max(LEAST_SPREAD, run.spread()), 2);
    }

    private static double degrees(Comparison run) {
        return run.pairs() - 1.0;
    }
}
