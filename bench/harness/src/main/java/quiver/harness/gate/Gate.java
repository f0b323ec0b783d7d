package quiver.harness.gate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import quiver.harness.fork.Declared;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.policy.Policy;
import quiver.harness.policy.PolicyFile;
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
        return run(base, candidate, selection, Policy.NONE, workspace);
    }

    /** The same with a project's margins by benchmark, and the changes that it accepts since the base. */
    public Findings run(Side base, Side candidate, Selection selection, Policy policy, Workspace workspace)
            throws IOException {
        Map<BenchmarkId, Declared> inBase;
        Map<BenchmarkId, Declared> after;
        try (Listing ofBase = new Listing(base, selection.params(), workspace);
                Listing ofCandidate = new Listing(candidate, selection.params(), workspace)) {
            inBase = ofBase.await();
            after = ofCandidate.await();
        }
        Matching matching = new Matching(inBase, after.keySet(), policy);
        Map<BenchmarkId, Declared> before = matching.base();
        List<BenchmarkId> suite = selection.suite(before.keySet(), after.keySet(), matching::inBase);
        List<BenchmarkId> shard = selection.shard().of(suite);

        List<Findings.Judged> judged = new ArrayList<>();
        List<BenchmarkId> added = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        List<Uncompared> uncompared = new ArrayList<>();
        for (int i = 0; i < shard.size(); i++) {
            BenchmarkId id = shard.get(i);
            progress.accept("[" + (i + 1) + "/" + shard.size() + "] " + Text.printable(id.toString()));
            Judge judge = new Judge(rules, suite.size(), policy.tolerance(matching.inBase(id), rules.marginPercent()));
            Declared benchmark = after.get(id);
            try {
                if (benchmark == null) {
                    String message =
                            "The candidate does not have it. If that is meant, accept its rename or removal in "
                                    + PolicyFile.NAME + ".";
                    failures.add(new Failure(id, Failure.Kind.VANISHED, message, ""));
                } else if (before.containsKey(id)) {
                    Contender old = Contender.of(base, before.get(id), workspace);
                    Contender latest = Contender.of(candidate, benchmark, workspace);
                    List<String> changed = old.settingsChangedIn(latest);
                    if (changed.isEmpty()) {
                        compare(old, latest, judge, workspace, judged::add).ifPresent(uncompared::add);
                    } else {
                        Lockstep.alone(latest, schedule, workspace);
                        failures.add(otherSettings(id, changed));
                    }
                } else {
                    Lockstep.alone(Contender.of(candidate, benchmark, workspace), schedule, workspace);
                    added.add(id);
                }
            } catch (ForkException e) {
                progress.accept("      " + Text.printable(e.failure.message()));
                failures.add(e.failure);
            }
        }
        workspace.checkOpen();
        return matching.accept(new Findings(rules, judged, added, failures, uncompared));
    }

    /** A pass would let any regression through beside a changed annotation. */
    private static Failure otherSettings(BenchmarkId id, List<String> changed) {
        String message = "The scores cannot be compared, since the candidate changes " + String.join(", ", changed)
                + ". If that is meant, accept it with 'settings = true' in " + PolicyFile.NAME + ".";
        return new Failure(id, Failure.Kind.SETTINGS_DIFFER, message, "");
    }

    /** Hands on the verdict, or else gives the reason why there is none. */
    private Optional<Uncompared> compare(
            Contender base, Contender candidate, Judge judge, Workspace workspace, Consumer<Findings.Judged> verdict)
            throws IOException, ForkException {
        BenchmarkId id = candidate.benchmark().id();
        if (base.needsWholeIterations() || candidate.needsWholeIterations()) {
            progress.accept("      It has iteration fixtures, so each fork measures whole iterations of "
                    + candidate.iterationTime() + ".");
        }
        try (Lockstep lockstep = new Lockstep(List.of(base, candidate), schedule, workspace)) {
            verdict.accept(decide(id, judge, lockstep));
            return Optional.empty();
        } catch (ForkException e) {
            // A JVM that refuses flags given to the base alone says nothing about the benchmark.
            if (!e.side.equals(base.side()) || !(e.started || base.side().runsLike(candidate.side()))) {
                throw e;
            }
            Lockstep.alone(candidate, schedule, workspace);
            if (worksAlone(base, workspace)) {
                throw e;
            }
            return Optional.of(new Uncompared(id, Uncompared.Reason.FIXED, e.failure.message()));
        }
    }

    /** A base that fails only beside the candidate, as over a port or a file, has not been fixed. */
    private boolean worksAlone(Contender base, Workspace workspace) throws IOException {
        try {
            Lockstep.alone(base, schedule, workspace);
            return true;
        } catch (ForkException e) {
            return false;
        }
    }

    private Findings.Judged decide(BenchmarkId id, Judge judge, Lockstep lockstep) throws IOException, ForkException {
        Judgement judgement = judge.decide(id, lockstep, this::tellStillOpen);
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
