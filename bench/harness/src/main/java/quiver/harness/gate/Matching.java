package quiver.harness.gate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import quiver.harness.fork.Declared;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.policy.Acceptance;
import quiver.harness.policy.Policy;

/** Matches the base's benchmarks with the candidate's, through the renames and removals that a policy accepts. */
final class Matching {
    private final Policy policy;
    private final Map<BenchmarkId, Declared> base = new HashMap<>();

    Matching(Map<BenchmarkId, Declared> inBase, Set<BenchmarkId> inCandidate, Policy policy) {
        this.policy = policy;
        inBase.forEach((id, benchmark) -> {
            BenchmarkId renamed = policy.renamed(id);
            BenchmarkId key = inCandidate.contains(renamed) ? renamed : id;
            Declared other = base.put(key, benchmark);
            if (other != null) {
                throw new IllegalArgumentException("The accepted renames give " + id + " and " + other.id()
                        + " one name. Accept the removal of one in place of its rename.");
            }
        });
    }

    /** The base's benchmarks, by their ids in the candidate. */
    Map<BenchmarkId, Declared> base() {
        return base;
    }

    /** What the base calls a benchmark. */
    BenchmarkId inBase(BenchmarkId id) {
        Declared benchmark = base.get(id);
        return benchmark == null ? id : benchmark.id();
    }

    /** The findings with former names, and with the accepted removals and settings no longer held against them. */
    Findings accept(Findings findings) {
        List<Findings.Judged> judged = findings.judged().stream()
                .map(it -> new Findings.Judged(it.id(), it.judgement(), it.explanation(), inBase(it.id())))
                .toList();
        List<Uncompared> uncompared = new ArrayList<>(findings.uncompared());
        List<Failure> failures = new ArrayList<>();
        for (Failure failure : findings.failures()) {
            boolean vanished = failure.kind() == Failure.Kind.VANISHED;
            boolean differs = failure.kind() == Failure.Kind.SETTINGS_DIFFER;
            accepted(failure.id(), it -> vanished && it.removed(), Uncompared.Reason.REMOVED)
                    .or(() -> accepted(failure.id(), it -> differs && it.settings(), Uncompared.Reason.ACCEPTED))
                    .ifPresentOrElse(uncompared::add, () -> failures.add(failure));
        }
        return new Findings(findings.rules(), judged, findings.added(), failures, uncompared);
    }

    private Optional<Uncompared> accepted(BenchmarkId id, Predicate<Acceptance> fits, Uncompared.Reason reason) {
        return policy.acceptancesOf(inBase(id)).stream()
                .filter(fits)
                .findFirst()
                .map(acceptance -> new Uncompared(id, reason, acceptance.describe()));
    }
}
