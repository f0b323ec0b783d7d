package quiver.harness.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Shard;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.policy.Acceptance;
import quiver.harness.stacks.Explanation;
import quiver.harness.verdict.Estimate;
import quiver.harness.verdict.Judgement;

/** The findings as plain records, for a JSON writer. */
record GateJson(
        String outcome,
        double margin,
        @JsonUnwrapped Provenance provenance,
        List<Judged> benchmarks,
        List<Added> added,
        List<Failed> failed,
        List<Failed> uncompared,
        List<String> missingShards,
        List<String> notes) {
    record Allocation(String verdict, double base, double candidate, double change, double low, double high) {}

    record Tail(String verdict, double baseNanos, double candidateNanos, double change, double low, double high) {}

    record Judged(
            String name,
            String mode,
            Map<String, String> params,
            int threads,
            String verdict,
            double change,
            double low,
            double high,
            int pairs,
            double spread,
            double margin,
            @Nullable String renamedFrom,
            List<String> accepted,
            String timeVerdict,
            double baseNanos,
            double candidateNanos,
            Allocation allocation,
            @Nullable Tail p99,
            boolean settled,
            List<Explanation.Growth> grown) {}

    record Added(String name, String mode, Map<String, String> params, int threads) {}

    record Failed(String name, String mode, Map<String, String> params, int threads, String cause, String message) {}

    static GateJson of(GateRun run) {
        Findings findings = run.findings();
        return new GateJson(
                run.outcome().name().toLowerCase(Locale.ROOT),
                findings.rules().marginPercent(),
                run.provenance(),
                findings.judged().stream().map(it -> judged(it, run)).toList(),
                findings.added().stream()
                        .map(id -> new Added(id.name(), id.mode().label(), id.params(), id.threads()))
                        .toList(),
                findings.failures().stream()
                        .map(it -> failed(it.id(), it.kind().label(), it.message()))
                        .toList(),
                findings.uncompared().stream()
                        .map(it -> failed(it.id(), it.reason().label(), it.message()))
                        .toList(),
                run.missingShards().stream().map(Shard::toString).toList(),
                run.allNotes());
    }

    private static double spread(Judgement judgement) {
        double[] logs = judgement.pairChanges().stream()
                .mapToDouble(change -> Math.log1p(change / 100))
                .toArray();
        return 100 * Math.sqrt(StatUtils.variance(logs));
    }

    private static Failed failed(BenchmarkId id, String cause, String message) {
        return new Failed(id.name(), id.mode().label(), id.params(), id.threads(), cause, message);
    }

    private static @Nullable Tail tail(Judgement.@Nullable Tail tail) {
        if (tail == null) {
            return null;
        }
        Estimate change = tail.change();
        return new Tail(
                change.verdict().label(),
                tail.baseNanos(),
                tail.candidateNanos(),
                change.mean(),
                change.low(),
                change.high());
    }

    private static Judged judged(Findings.Judged benchmark, GateRun run) {
        BenchmarkId id = benchmark.id();
        Judgement judgement = benchmark.judgement();
        Estimate time = judgement.time();
        Estimate bytes = judgement.allocation();
        Explanation explanation = benchmark.explanation();
        return new Judged(
                id.name(),
                id.mode().label(),
                id.params(),
                id.threads(),
                run.status(benchmark),
                time.mean(),
                time.low(),
                time.high(),
                judgement.pairs(),
                spread(judgement),
                run.tolerance(benchmark).timePercent(),
                benchmark.baseId().equals(id) ? null : benchmark.baseId().name(),
                run.policy().acceptancesOf(benchmark.baseId()).stream()
                        .map(Acceptance::describe)
                        .toList(),
                time.verdict().label(),
                judgement.base().nanos(),
                judgement.candidate().nanos(),
                new Allocation(
                        bytes.verdict().label(),
                        judgement.base().bytes(),
                        judgement.candidate().bytes(),
                        bytes.mean(),
                        bytes.low(),
                        bytes.high()),
                tail(judgement.tail()),
                judgement.settled(),
                explanation == null ? List.of() : explanation.grown());
    }
}
