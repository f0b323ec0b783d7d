package quiver.harness.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Shard;
import quiver.harness.gate.Uncompared;
import quiver.harness.policy.Acceptance;
import quiver.harness.policy.Policy;
import quiver.harness.text.Text;
import quiver.harness.verdict.Tolerance;
import quiver.harness.verdict.Verdict;

/**
 * All that a report is made from. Immutable.
 *
 * @param strict whether an inconclusive benchmark is a failure
 * @param policy the margins, and the acceptances that the base does not have
 * @param notes what a reader should know besides
 * @param selection the patterns and params in words, which all shards of a run share
 * @param fingerprint that of the sides, which the shards share too
 * @param shard null once shards are merged
 * @param missingShards those that gave no report
 */
public record GateRun(
        Findings findings,
        boolean strict,
        Provenance provenance,
        Policy policy,
        List<String> notes,
        String selection,
        String fingerprint,
        @Nullable Shard shard,
        List<Shard> missingShards) {
    public GateRun {
        Objects.requireNonNull(findings);
        Objects.requireNonNull(provenance);
        Objects.requireNonNull(policy);
        notes = List.copyOf(notes);
        missingShards = List.copyOf(missingShards);
    }

    /** A whole run of two jars on this JVM, with no policy. */
    public static GateRun of(Findings findings, boolean strict) {
        return new GateRun(findings, strict, Provenance.here(), Policy.NONE, List.of(), "", "", Shard.WHOLE, List.of());
    }

    /** The findings' outcome, except that a missing shard is never a pass. */
    public Findings.Outcome outcome() {
        Findings.Outcome found = findings.outcome(strict);
        return missingShards.isEmpty() || found == Findings.Outcome.REGRESSED ? found : Findings.Outcome.BROKEN;
    }

    Tolerance tolerance(Findings.Judged benchmark) {
        return policy.tolerance(benchmark.baseId(), findings.rules().marginPercent());
    }

    /** Its verdict, or "accepted" if it passed with leave to cost more. */
    String status(Findings.Judged benchmark) {
        Verdict verdict = benchmark.judgement().verdict();
        boolean excused = policy.acceptancesOf(benchmark.baseId()).stream().anyMatch(Acceptance::raisesCost);
        return excused && verdict.compareTo(Verdict.INCONCLUSIVE) > 0 ? Row.ACCEPTED : verdict.label();
    }

    /** The notes, with one for the missing shards, and one for each acceptance that a whole run had no use for. */
    List<String> allNotes() {
        List<String> all = new ArrayList<>(notes);
        missing().ifPresent(note -> all.add(0, note));
        if (missingShards.isEmpty() && (shard == null || shard.count() == 1)) {
            List<Acceptance> unused = new ArrayList<>(policy.acceptances());
            Stream.concat(
                            findings.judged().stream().map(Findings.Judged::baseId),
                            findings.uncompared().stream().map(Uncompared::id))
                    .forEach(id -> unused.removeAll(policy.acceptancesOf(id)));
            unused.forEach(
                    it -> all.add("The acceptance for " + it.target() + " applied to no benchmark of this run."));
        }
        return all.stream().map(Text::printable).toList();
    }

    /** A sentence on the missing shards. */
    public Optional<String> missing() {
        return missingShards.isEmpty()
                ? Optional.empty()
                : Optional.of("No report came from shard "
                        + missingShards.stream().map(Shard::toString).collect(Collectors.joining(", "))
                        + ", so its benchmarks were not judged. Run it again, or see its log.");
    }
}
