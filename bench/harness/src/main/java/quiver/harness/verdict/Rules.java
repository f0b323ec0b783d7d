package quiver.harness.verdict;

import java.util.ArrayList;
import java.util.List;

/**
 * How much evidence a verdict needs.
 *
 * @param marginPercent the worsening that is tolerated
 * @param errorPercent the accepted chance of any false alarm in a suite, and also of passing a suite that regressed
 * @param maxPairs the pairs of forks after which an open benchmark is inconclusive
 */
public record Rules(double marginPercent, double errorPercent, int maxPairs) {
    public static final Rules DEFAULT = new Rules(5, 5, 100);
    /** With fewer pairs, forks whose JIT settles in one of two ways too often all agree by chance. */
    private static final int FIRST_LOOK = 5;

    public Rules {
        if (!(marginPercent > 0 && marginPercent < 100)) {
            throw new IllegalArgumentException("The margin must be above 0 and below 100 percent.");
        }
        if (!(errorPercent > 0 && errorPercent < 50)) {
            throw new IllegalArgumentException("The error rate must be above 0 and below 50 percent.");
        }
        if (maxPairs < 3) {
            throw new IllegalArgumentException("A verdict needs at least 3 pairs of forks.");
        }
    }

    /** The numbers of pairs after which the evidence is examined. Each look spends part of the error rate. */
    List<Integer> looks() {
        List<Integer> looks = new ArrayList<>();
        // Each look has half as many pairs again. One shortly before the last is not worth its share.
        for (long pairs = FIRST_LOOK; pairs + pairs / 4 < maxPairs; pairs += (pairs + 1) / 2) {
            looks.add((int) pairs);
        }
        looks.add(maxPairs);
        return looks;
    }
}
