package quiver.harness.gate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import quiver.harness.fork.Declared;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.stacks.Explanation;
import quiver.harness.text.Text;
import quiver.harness.verdict.Judge;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Rules;
import quiver.harness.verdict.Verdict;

/**
 * Compares two JMH jars. A run blocks for some seconds per pair of forks, with up to four JVMs alive and one at work.
 * Interrupting its thread ends it with an {@link IOException}.
 *
 * @param progress receives a line for people as each step begins
 */
public record Gate(Rules rules, Schedule schedule, Consumer<String> progress) {
    /**
     * Judges every selected benchmark. One that fails is listed in the findings, and the rest still run.
     *
     * @throws IllegalArgumentException if the selection is empty
     */
    public Findings run(Side base, Side candidate, Selection selection, Workspace workspace) throws IOException {
        Map<BenchmarkId, Declared> before = base.list(selection.params(), workspace);
        Map<BenchmarkId, Declared> after = candidate.list(selection.params(), workspace);
        List<BenchmarkId> suite = selection.suite(before.keySet(), after.keySet());
        List<BenchmarkId> shard = selection.shard().of(suite);
        Judge judge = new Judge(rules, suite.size());

        List<Findings.Judged> judged = new ArrayList<>();
        List<BenchmarkId> added = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        for (int i = 0; i < shard.size(); i++) {
            BenchmarkId id = shard.get(i);
            progress.accept("[" + (i + 1) + "/" + shard.size() + "] " + Text.printable(id.toString()));
            Declared benchmark = after.get(id);
            try {
                if (benchmark == null) {
                    String message = "The candidate does not have it. If that is meant, exclude it or move the base.";
                    failures.add(new Failure(id, Failure.Kind.VANISHED, message, ""));
                } else if (before.containsKey(id)) {
                    try (Lockstep lockstep = new Lockstep(List.of(base, candidate), benchmark, schedule, workspace)) {
                        judged.add(compare(id, judge, lockstep));
                    }
                } else {
                    try (Lockstep alone = new Lockstep(List.of(candidate), benchmark, schedule, workspace)) {
                        alone.runs();
                    }
                    added.add(id);
                }
            } catch (ForkException e) {
                progress.accept("      " + Text.printable(e.failure.message()));
                failures.add(e.failure);
            }
        }
        workspace.checkOpen();
        return new Findings(rules, judged, added, failures);
    }

    private Findings.Judged compare(BenchmarkId id, Judge judge, Lockstep lockstep) throws IOException, ForkException {
        Judgement judgement = judge.<ForkException>decide(id, lockstep::pair, this::tellStillOpen);
        progress.accept("      " + judgement.verdict().label() + " after " + judgement.pairs() + " pairs");
        Explanation explanation = null;
        if (judgement.verdict() == Verdict.REGRESSED && schedule.flameGraphs()) {
            try {
                explanation = lockstep.explain(judgement).orElse(null);
            } catch (ForkException e) {
                progress.accept("      No flame graph. " + Text.printable(e.failure.message()));
            }
        }
        return new Findings.Judged(id, judgement, explanation);
    }

    private void tellStillOpen(Judgement soFar) {
        progress.accept("      open after " + soFar.pairs() + " pairs: time "
                + Text.percent(soFar.time().low()) + " to "
                + Text.percent(soFar.time().high()));
    }
}
