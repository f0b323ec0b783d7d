package quiver.harness.report;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Shard;
import quiver.harness.git.Commit;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;
import quiver.harness.policy.Policy;
import quiver.harness.verdict.Estimate;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Rules;
import quiver.harness.verdict.Verdict;

/** Runs of the gate that never took place, for the code that reads them. */
public final class Runs {
    private Runs() {}

    public static BenchmarkId id(String method) {
        return new BenchmarkId("shop.Till." + method, Mode.AVERAGE_TIME, Map.of(), 1);
    }

    /** Five pairs around this change, from a base of 100 ns that allocates nothing. */
    public static Judgement judgement(double change) {
        return new Judgement(
                new Estimate(change, change - 1, change + 1, change > 6 ? Verdict.REGRESSED : Verdict.UNCHANGED),
                new Estimate(0, 0, 0, Verdict.UNCHANGED),
                new Judgement.Cost(100, 0.01),
                new Judgement.Cost(100 + change, 0.01),
                0.1,
                List.of(change - 0.4, change - 0.2, change, change + 0.2, change + 0.4),
                null,
                true);
    }

    public static Findings.Judged judged(String method, double change) {
        return new Findings.Judged(id(method), judgement(change), null);
    }

    public static Findings findings(Findings.Judged... judged) {
        return new Findings(Rules.DEFAULT, List.of(judged), List.of(), List.of());
    }

    /** Commit cN of a straight line, N days into it, which knows its parent. */
    public static Commit commit(int number) {
        String date = Instant.parse("2026-01-01T00:00:00Z")
                .plus(Duration.ofDays(number))
                .toString();
        return new Commit("c" + number, date, "<b>Change " + number, false, List.of("c" + (number - 1)));
    }

    public static GateRun run(Commit base, Commit candidate, String machine, Shard shard, Findings findings) {
        Provenance provenance = new Provenance(candidate.date(), machine, "VM 17", "VM 17", candidate, base);
        return new GateRun(findings, false, provenance, Policy.NONE, List.of(), "", "", shard, List.of());
    }
}
