package quiver.harness.verdict;

import java.util.Collections;
import java.util.List;

/**
 * The evidence on one benchmark. Immutable.
 *
 * @param time the change in time per operation, in percent
 * @param allocation the change in bytes per operation
 * @param pairChanges each pair's figure behind {@code time}, in percent
 */
public record Judgement(Estimate time, Estimate allocation, Cost base, Cost candidate, List<Double> pairChanges) {
    /** One side's mean cost of an operation. */
    public record Cost(double nanos, double bytes) {}

    /** The graver of the verdicts on time and on allocation. */
    public Verdict verdict() {
        return Collections.min(List.of(time.verdict(), allocation.verdict()));
    }

    public int pairs() {
        return pairChanges.size();
    }
}
