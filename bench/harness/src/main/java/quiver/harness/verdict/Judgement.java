package quiver.harness.verdict;

import java.util.Collections;
import java.util.List;

/**
 * The evidence on one benchmark. Immutable.
 *
 * @param time the change in time per operation, in percent
 * @param allocation the change in bytes per operation
 * @param leastBytes the bytes per operation that cannot be told from JMH's own
 * @param pairChanges each pair's figure behind {@code time}, in percent
 */
public record Judgement(
        Estimate time, Estimate allocation, Cost base, Cost candidate, double leastBytes, List<Double> pairChanges) {
    /** One side's mean cost of an operation. */
    public record Cost(double nanos, double bytes) {}

    /** The graver of the verdicts on time and on allocation. */
    public Verdict verdict() {
        return Collections.min(List.of(time.verdict(), allocation.verdict()));
    }

    /** Whether either side allocates more than JMH might have by itself. */
    public boolean allocates() {
        return Math.max(base.bytes, candidate.bytes) > leastBytes || allocation.verdict() != Verdict.UNCHANGED;
    }

    public int pairs() {
        return pairChanges.size();
    }
}
