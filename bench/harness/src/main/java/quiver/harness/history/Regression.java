package quiver.harness.history;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.util.MathArrays;

/**
 * A weighted least-squares fit of comparisons, to which terms are added and from which they are removed one at a time.
 * A term says that each commit of a span changed the log of the time by the same amount, so a span of one is a step.
 * A comparison measures the sum of the changes between its sides, whichever commits those are.
 *
 * <p>Vectors have an element for each comparison, in units of its standard error. Each term in the fit keeps its row of
 * the pseudo-inverse, so a change costs time in proportion to the terms times the comparisons, and no refit.
 */
final class Regression {
    /** A term with less than this share of its length left is one that the data cannot tell from the others. */
    private static final double INDEPENDENT = 1e-6;

    @SuppressWarnings("ArrayRecordComponent") // Updated in place, and never compared.
    private record Term(double[] column, double[] inverseRow) {}

    private final List<Comparison> comparisons;
    private final List<Noise> noise;
    private final int commits;
    private final List<Span> spans;
    private final double[] observed;
    private final double[] residuals;
    private final double[] squaredLengths;
    private final double[] unexplained;
    private final Map<Integer, Term> terms = new TreeMap<>();

    /** Terms are named by their index among the spans. */
    Regression(List<Comparison> comparisons, List<Noise> noise, int commits, List<Span> spans) {
        this.comparisons = comparisons;
        this.noise = noise;
        this.commits = commits;
        this.spans = spans;
        observed = vector(Comparison::logRatio);
        residuals = observed.clone();
        squaredLengths = spans.stream()
                .map(span -> vector(span::overlap))
                .mapToDouble(column -> dot(column, column))
                .toArray();
        unexplained = squaredLengths.clone();
    }

    List<Integer> terms() {
        return List.copyOf(terms.keySet());
    }

    /** For each span, the standard errors by which it would differ from zero if it were added. */
    double[] scores() {
        double[] scores = dotEachSpan(residuals);
        Arrays.setAll(scores, i -> canAdd(i) ? scores[i] / Math.sqrt(unexplained[i]) : 0);
        return scores;
    }

    boolean canAdd(int term) {
        return unexplained[term] > INDEPENDENT * squaredLengths[term];
    }

    void add(int term) {
        double[] column = vector(spans.get(term)::overlap);
        double[] own = column.clone();
        terms.values().forEach(other -> addScaled(own, other.column, -dot(other.inverseRow, column)));
        double[] inverseRow = MathArrays.scale(1 / dot(own, own), own);
        terms.values().forEach(other -> addScaled(other.inverseRow, inverseRow, -dot(other.inverseRow, column)));
        terms.put(term, new Term(column, inverseRow));
        release(own, -1);
    }

    void remove(int term) {
        double[] own = Objects.requireNonNull(terms.remove(term)).inverseRow;
        terms.values().forEach(other -> addScaled(other.inverseRow, own, -dot(other.inverseRow, own) / dot(own, own)));
        release(own, 1);
    }

    /** The change at each commit of a fitted term's span. */
    double coefficient(int term) {
        return dot(inverseRow(term), observed);
    }

    double standardError(int term) {
        return MathArrays.safeNorm(inverseRow(term));
    }

    /** The chance that noise alone takes a term so far from zero on its side, with Satterthwaite's degrees of freedom. */
    double chance(int term) {
        double[] row = inverseRow(term);
        double degrees = Math.pow(dot(row, row), 2)
                / IntStream.range(0, row.length)
                        .mapToDouble(i -> Math.pow(row[i], 4) / noise.get(i).degrees())
                        .sum();
        return new TDistribution(degrees).cumulativeProbability(-Math.abs(coefficient(term)) / standardError(term));
    }

    /** What the fit leaves of a comparison's log ratio. */
    double residual(int comparison) {
        return residuals[comparison] * noise.get(comparison).standardError();
    }

    private double[] inverseRow(int term) {
        return Objects.requireNonNull(terms.get(term)).inverseRow;
    }

    /** Gives a direction back to the residuals, or with a sign of -1 takes it from them. */
    private void release(double[] direction, int sign) {
        double factor = sign / dot(direction, direction);
        addScaled(residuals, direction, factor * dot(direction, observed));
        double[] shares = dotEachSpan(direction);
        Arrays.setAll(unexplained, i -> unexplained[i] + factor * shares[i] * shares[i]);
    }

    /** Takes one pass: summed once, the differences give each commit's product, and summed twice each span's. */
    private double[] dotEachSpan(double[] vector) {
        double[] sums = new double[commits + 1];
        for (int i = 0; i < vector.length; i++) {
            double weighted = vector[i] / noise.get(i).standardError();
            sums[comparisons.get(i).from() + 1] += weighted;
            sums[comparisons.get(i).to() + 1] -= weighted;
        }
        for (int pass = 0; pass < 2; pass++) {
            for (int place = 1; place < sums.length; place++) {
                sums[place] += sums[place - 1];
            }
        }
        return spans.stream()
                .mapToDouble(span -> sums[span.to()] - sums[span.from()])
                .toArray();
    }

    private double[] vector(ToDoubleFunction<Comparison> figure) {
        double[] vector = new double[comparisons.size()];
        Arrays.setAll(
                vector,
                i -> figure.applyAsDouble(comparisons.get(i)) / noise.get(i).standardError());
        return vector;
    }

    private static void addScaled(double[] target, double[] source, double factor) {
        for (int i = 0; i < target.length; i++) {
            target[i] += factor * source[i];
        }
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
