package quiver.harness.verdict;

import java.util.stream.IntStream;
import org.hipparchus.stat.descriptive.rank.Median;

/** Two forks that took turns. This is the unit of replication: the turns of one fork share its JIT's luck. */
public record Pair(Run base, Run candidate) {
    /** The log of the ratio of total times; above zero, the candidate is slower. */
    public double totalLogRatio() {
        return Math.log(candidate.nanosPerOperation() / base.nanosPerOperation());
    }

    /** The part of that figure's variance that comes from its turns differing, which more turns would reduce. */
    public double varianceFromTurns() {
        double[] before = base.pulls();
        double[] after = candidate.pulls();
        return IntStream.range(0, before.length)
                .mapToDouble(i -> Math.pow(after[i] - before[i], 2))
                .sum();
    }

    /** The log ratio of a typical turn. It is steadier, but blind to rare pauses. */
    double typicalLogRatio() {
        double[] ratios = IntStream.range(0, base.turns().size())
                .mapToDouble(i -> Math.log(candidate.turns().get(i).nanosPerOperation()
                        / base.turns().get(i).nanosPerOperation()))
                .toArray();
        return new Median().evaluate(ratios);
    }

    /** The log ratio of the 99th percentiles; NaN unless both forks have one. */
    double tailLogRatio() {
        return Math.log(candidate.p99Nanos() / base.p99Nanos());
    }

    boolean settled() {
        return base.settled() && candidate.settled();
    }

    /** A difference, since a ratio says nothing when the base allocates nothing. */
    double extraBytes() {
        return candidate.bytesPerOperation() - base.bytesPerOperation();
    }
}
