package quiver.harness.verdict;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The evidence on one benchmark. Immutable.
 *
 * @param time the change in time per operation, in percent
 * @param allocation the change in bytes per operation
 * @param leastBytes the bytes per operation that cannot be told from JMH's own
 * @param pairChanges each pair's figure behind {@code time}, in percent
 * @param tail null unless the benchmark is in sample mode and gave enough samples
 * @param settled false if the forks were still warming up, which leaves every time inconclusive
 */
public record Judgement(
        Estimate time,
        Estimate allocation,
        Cost base,
        Cost candidate,
        double leastBytes,
        List<Double> pairChanges,
        @Nullable Tail tail,
        boolean settled) {
    /** One side's mean cost of an operation. */
    public record Cost(double nanos, double bytes) {}

    /** The 99th percentile of an operation's time, with its change in percent. */
    public record Tail(Estimate change, double baseNanos, double candidateNanos) {}

    /** The gravest of the verdicts on time, bytes and p99. */
    public Verdict verdict() {
        return Collections.min(verdicts().values());
    }

    /** Which of "time", "bytes" and "p99" have this verdict. */
    public List<String> measuresThatAre(Verdict verdict) {
        return verdicts().entrySet().stream()
                .filter(measure -> measure.getValue() == verdict)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether either side allocates more than JMH might have by itself. */
    public boolean allocates() {
        return Math.max(base.bytes, candidate.bytes) > leastBytes || allocation.verdict() != Verdict.UNCHANGED;
    }

    public int pairs() {
        return pairChanges.size();
    }

    private Map<String, Verdict> verdicts() {
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        verdicts.put("time", time.verdict());
        verdicts.put("bytes", allocation.verdict());
        if (tail != null) {
            verdicts.put("p99", tail.change.verdict());
        }
        return verdicts;
    }
}
