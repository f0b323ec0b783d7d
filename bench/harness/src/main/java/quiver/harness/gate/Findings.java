package quiver.harness.gate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.stacks.Explanation;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Rules;
import quiver.harness.verdict.Verdict;

/**
 * All that a run of the gate found. Immutable.
 *
 * @param added benchmarks that only the candidate has; each ran once without failing
 * @param uncompared benchmarks of both sides that have no base to compare with; the candidate's ran without failing
 */
public record Findings(
        Rules rules,
        List<Judged> judged,
        List<BenchmarkId> added,
        List<Failure> failures,
        List<Uncompared> uncompared) {
    /**
     * A benchmark that both sides ran. Only a regression has an explanation, and it may lack one.
     *
     * @param baseId what the base calls it, which differs after a rename
     */
    public record Judged(
            BenchmarkId id, Judgement judgement, @Nullable Explanation explanation, BenchmarkId baseId) {
        public Judged(BenchmarkId id, Judgement judgement, @Nullable Explanation explanation) {
            this(id, judgement, explanation, id);
        }
    }

    /** The answer for the whole suite. */
    public enum Outcome {
        REGRESSED,
        /** Nothing regressed, but something could not be judged. */
        BROKEN,
        /** Only a strict gate ends so. */
        INCONCLUSIVE,
        PASSED
    }

    public Findings {
        judged = List.copyOf(judged);
        added = List.copyOf(added);
        failures = List.copyOf(failures);
        uncompared = List.copyOf(uncompared);
    }

    /** Findings in which every benchmark of both sides was compared, or failed. */
    public Findings(Rules rules, List<Judged> judged, List<BenchmarkId> added, List<Failure> failures) {
        this(rules, judged, added, failures, List.of());
    }

    /** A strict gate does not pass an inconclusive benchmark. */
    public Outcome outcome(boolean strict) {
        if (count(Verdict.REGRESSED) > 0) {
            return Outcome.REGRESSED;
        }
        if (!failures.isEmpty()) {
            return Outcome.BROKEN;
        }
        return strict && count(Verdict.INCONCLUSIVE) > 0 ? Outcome.INCONCLUSIVE : Outcome.PASSED;
    }

    public long count(Verdict verdict) {
        return judged.stream()
                .filter(benchmark -> benchmark.judgement.verdict() == verdict)
                .count();
    }
}
