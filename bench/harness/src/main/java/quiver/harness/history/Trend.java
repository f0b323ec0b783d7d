package quiver.harness.history;

import java.util.List;

/**
 * What one benchmark's comparisons show. Commits are named by their place in the line, and changes are in percent.
 * Immutable.
 *
 * @param levels for each place, the chained change since the first
 * @param steps the change points, in order
 * @param drifts the stretches over which small changes added up, in order
 */
public record Trend(List<Level> levels, List<Step> steps, List<Drift> drifts) {
    /** A change with its 95% interval. It is not measured if no comparison ends at its commit. */
    public record Level(double change, double low, double high, boolean measured) {}

    /** A change at the likeliest place. Any place from the earliest to the latest fits the data nearly as well. */
    public record Step(int place, int earliest, int latest, double change, double low, double high) {}

    /** The total change after one place, up to and including another. */
    public record Drift(int from, int to, double change) {}

    /**
     * Takes time in proportion to the commits times the comparisons.
     *
     * @param marginPercent what the gate tolerates; smaller steps can be part of a drift, and a drift must exceed it
     */
    public static Trend of(List<Comparison> comparisons, int commits, double marginPercent) {
        return new TrendFinder(comparisons, commits, marginPercent).find();
    }

    public Level last() {
        return levels.get(levels.size() - 1);
    }

    public boolean flagged() {
        return !steps.isEmpty() || !drifts.isEmpty();
    }
}
