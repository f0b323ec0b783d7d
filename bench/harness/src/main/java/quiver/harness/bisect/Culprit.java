package quiver.harness.bisect;

import java.util.List;
import java.util.Optional;
import quiver.harness.git.Commit;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.report.GateRun;

/**
 * What a bisection found. Immutable.
 *
 * @param benchmark the one that it followed, under its name in the good commit
 * @param measure "time", "bytes" or "p99"
 * @param total the change from the good commit to the bad one, in percent or for bytes per operation
 * @param change the same for the suspects alone, measured afresh
 * @param confirmed whether that fresh measurement is a regression by itself
 * @param suspects one commit, or several, oldest first, if all but the last could not be tested
 * @param merges the merges that brought the suspects in, outermost first
 * @param others further benchmarks that regressed from the good commit to the bad one
 * @param evidence the fresh measurement
 */
public record Culprit(
        BenchmarkId benchmark,
        String measure,
        double total,
        double change,
        boolean confirmed,
        List<Commit> suspects,
        List<Commit> merges,
        List<Skipped> skipped,
        List<BenchmarkId> others,
        GateRun evidence) {
    /** A commit that could not be tested. */
    public record Skipped(Commit commit, String cause) {}

    /** The commit that did it, if one alone is shown to have. */
    public Optional<Commit> commit() {
        return confirmed && suspects.size() == 1 ? Optional.of(suspects.get(0)) : Optional.empty();
    }
}
