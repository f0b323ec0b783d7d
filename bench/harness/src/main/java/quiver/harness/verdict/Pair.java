package quiver.harness.verdict;

import java.util.stream.IntStream;
import org.hipparchus.stat.descriptive.rank.Median;

/** Two forks that took turns. This is the unit of replication: the turns of one fork share its JIT's luck. */
public record Pair(Run base, Run candidate) {
    /** The log of the ratio of total times; above zero, the candidate is slower. */
    double totalLogRatio() {
        return Math.log(candidate.nanosPerOperation() / base.nanosPerOperation());
    }

    /** The same for a typical turn. It is steadier, but blind to rare pauses. */
    double typicalLogRatio() {
        double[] ratios = IntStream.range(0, base.turns().size())
                .mapToDouble(i -> Math.log(candidate.turns().get(i).nanosPerOperation()
                        / base.turns().get(i).nanosPerOperation()))
                .toArray();
        return new Median().evaluate(ratios);
    }

    /** The same for the 99th percentile; NaN unless both forks have one. */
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
