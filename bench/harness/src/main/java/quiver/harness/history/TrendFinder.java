package quiver.harness.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds one benchmark's steps and drifts by stepwise regression, and chains its comparisons. For one use. */
final class TrendFinder {
    /** The nominal chances that a flat series gets a finding of each kind. Slowdowns matter more, and get more. */
    private static final double SLOWER_STEP_RATE = 0.02;

    private static final double FASTER_STEP_RATE = 0.005;
    private static final double DRIFT_RATE = 0.002;

    /** Smaller steps are fitted but not reported. Moving any code can cost that much. */
    private static final double SMALLEST_STEP_PERCENT = 1;

    /** A place is nearly as likely as the best if its squared score is within this of the best's. */
    private static final double NEARLY_AS_LIKELY = 6;

    private static final double ROUNDING = 1e-9;
    private static final double Z_95 = 1.96;
    private static final int SHORTEST_DRIFT = 3;
    private static final int FEWEST_RUNS_FOR_BIAS = 10;

    private final List<Comparison> comparisons;
    private final int commits;
    private final double margin;
    private final List<Noise> noise;
    private final List<Span> spans = new ArrayList<>();
    private final int stepCount;
    private final Regression fit;

    TrendFinder(List<Comparison> comparisons, int commits, double marginPercent) {
        this.comparisons = comparisons;
        this.commits = commits;
        margin = Math.log1p(marginPercent / 100);
        noise = Noise.of(comparisons);
        stepCount = commits - 1;
        IntStream.range(0, stepCount).forEach(from -> spans.add(new Span(from, from + 1)));
        // Long spans that differ by a few commits are all but the same, so a coarser grid serves for them.
        for (int length = stepCount; length >= SHORTEST_DRIFT; length -= Math.max(1, length / 8)) {
            for (int to = stepCount; to >= length; to -= Math.max(1, length / 8)) {
                spans.add(new Span(to - length, to));
            }
        }
        fit = new Regression(comparisons, noise, commits, spans);
    }

    Trend find() {
        addSteps();
        // An early choice may have stood in for two steps that were found later.
        for (int term : fit.terms()) {
            fit.remove(term);
            addStep();
        }
        addSteps();
        List<Trend.Step> steps = fit.terms().stream()
                .map(this::describe)
                .filter(step -> Math.abs(step.change()) >= SMALLEST_STEP_PERCENT)
                .toList();
        double[] stepSizes = new double[commits];
        fit.terms().forEach(term -> stepSizes[term + 1] = fit.coefficient(term));
        List<Trend.Level> levels = chain(stepSizes);
        return new Trend(levels, steps, drifts());
    }

    private void addSteps() {
        boolean added = true;
        while (added) {
            added = addStep();
        }
    }

    private boolean addStep() {
        int best = best(fit.scores(), stepCount);
        if (!fit.canAdd(best)) {
            return false;
        }
        fit.add(best);
        if (fit.chance(best) * stepCount < (fit.coefficient(best) > 0 ? SLOWER_STEP_RATE : FASTER_STEP_RATE)) {
            return true;
        }
        fit.remove(best);
        return false;
    }

    private Trend.Step describe(int term) {
        double size = fit.coefficient(term);
        double reach = Z_95 * fit.standardError(term);
        fit.remove(term);
        double[] scores = fit.scores();
        fit.add(term);
        int[] likely = IntStream.range(0, stepCount)
                .filter(i -> i == term
                        || (scores[i] * size > 0
                                && scores[term] * scores[term] - scores[i] * scores[i] < NEARLY_AS_LIKELY
                                && shareAComparison(i, term)))
                .toArray();
        return new Trend.Step(
                term + 1,
                likely[0] + 1,
                likely[likely.length - 1] + 1,
                percent(size),
                percent(size - reach),
                percent(size + reach));
    }

    private boolean shareAComparison(int step, int other) {
        return comparisons.stream()
                .anyMatch(run ->
                        spans.get(step).overlap(run) > 0 && spans.get(other).overlap(run) > 0);
    }

    /** Steps that the gate would have passed go back into the residuals, where they may add up to a drift. */
    private List<Trend.Drift> drifts() {
        removeSmallSteps(span -> true);
        List<Integer> found = new ArrayList<>();
        boolean added = true;
        while (added) {
            added = addDrift(found) || addStep();
        }
        removeSmallSteps(step -> found.stream().map(spans::get).anyMatch(step::meets));
        return found.stream()
                .filter(term -> Math.abs(total(term)) > margin)
                .map(term ->
                        new Trend.Drift(spans.get(term).from(), spans.get(term).to(), percent(total(term))))
                .sorted(Comparator.comparingInt(Trend.Drift::from))
                .toList();
    }

    private void removeSmallSteps(Predicate<Span> where) {
        fit.terms().stream()
                .filter(term -> term < stepCount && Math.abs(total(term)) <= margin && where.test(spans.get(term)))
                .toList()
                .forEach(fit::remove);
    }

    /** A drift must fit better than any one step, or else be more than one small step could make. */
    private boolean addDrift(List<Integer> found) {
        double[] scores = fit.scores();
        double bestStep = Math.abs(scores[best(scores, stepCount)]);
        for (int i = 0; i < scores.length; i++) {
            if (i < stepCount || found.stream().map(spans::get).anyMatch(spans.get(i)::meets)) {
                scores[i] = 0;
            }
        }
        int best = best(scores, scores.length);
        if (scores[best] == 0) {
            return false;
        }
        fit.add(best);
        boolean noStep = Math.abs(scores[best]) > bestStep * (1 + ROUNDING) || Math.abs(total(best)) > 2 * margin;
        if (noStep && fit.chance(best) * stepCount < DRIFT_RATE) {
            return found.add(best);
        }
        fit.remove(best);
        return false;
    }

    private double total(int term) {
        return fit.coefficient(term) * spans.get(term).length();
    }

    /** Each level is the weighted mean of what the comparisons that end there add to the levels of their bases. */
    private List<Trend.Level> chain(double[] stepSizes) {
        Map<Integer, List<Integer>> endingAt = IntStream.range(0, comparisons.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> comparisons.get(i).to()));
        double bias = earlyStoppingBias();
        double[] variances = new double[commits];
        double[] logs = new double[commits];
        List<Trend.Level> levels = new ArrayList<>(List.of(new Trend.Level(0, 0, 0, true)));
        for (int place = 1; place < commits; place++) {
            double weights = 0;
            double sum = 0;
            double inherited = 0;
            double added = 0;
            for (int i : endingAt.getOrDefault(place, List.of())) {
                Comparison run = comparisons.get(i);
                double variance = Math.pow(noise.get(i).standardError(), 2);
                double weight = 1 / (variances[run.from()] + variance);
                weights += weight;
                sum += weight * (logs[run.from()] + run.logRatio() - bias);
                // The bases' errors may all be one error, so they do not average out.
                inherited += weight * Math.sqrt(variances[run.from()]);
                added += weight * weight * variance;
            }
            boolean measured = weights > 0;
            logs[place] = measured ? sum / weights : logs[place - 1] + stepSizes[place];
            variances[place] = measured ? (inherited * inherited + added) / (weights * weights) : variances[place - 1];
            double reach = Z_95 * Math.sqrt(variances[place]);
            levels.add(new Trend.Level(
                    percent(logs[place]), percent(logs[place] - reach), percent(logs[place] + reach), measured));
        }
        return levels;
    }

    /**
     * The gate stops sooner when its first pairs look fast, so its means lean low, and a chain adds that up. The mean
     * of all pairs has no such lean (Wald's identity), so the lean is how far the mean of the runs lies from it.
     */
    private double earlyStoppingBias() {
        if (comparisons.size() < FEWEST_RUNS_FOR_BIAS) {
            return 0;
        }
        double pairs = comparisons.stream().mapToInt(Comparison::pairs).sum();
        return IntStream.range(0, comparisons.size())
                .mapToDouble(i -> fit.residual(i)
                        * (1.0 / comparisons.size() - comparisons.get(i).pairs() / pairs))
                .sum();
    }

    /** Of equal scores the last wins: the step at the commit that was measured, or the shortest span. */
    private static int best(double[] scores, int count) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            if (Math.abs(scores[i]) > Math.abs(scores[best]) * (1 - ROUNDING)) {
                best = i;
            }
        }
        return best;
    }

    private static double percent(double logRatio) {
        return 100 * Math.expm1(logRatio);
    }
}
