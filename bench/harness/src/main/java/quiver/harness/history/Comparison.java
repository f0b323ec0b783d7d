package quiver.harness.history;

/**
 * One run of the gate on one benchmark, between two places in a line of commits. Immutable.
 *
 * @param from the place of the earlier commit, counted from 0
 * @param logRatio the mean of the pairs' log ratios; above zero, the later commit is slower
 * @param spread their standard deviation
 * @param machine runs on one machine are expected to be about equally noisy
 */
public record Comparison(int from, int to, double logRatio, double spread, int pairs, String machine) {
    public Comparison {
        if (from < 0 || to <= from || pairs < 2) {
            throw new IllegalArgumentException(
                    "A comparison needs an earlier and a later commit, and 2 or more pairs.");
        }
    }
}
