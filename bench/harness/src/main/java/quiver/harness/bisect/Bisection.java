package quiver.harness.bisect;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Gate;
import quiver.harness.gate.Project;
import quiver.harness.gate.Selection;
import quiver.harness.gate.Shard;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;
import quiver.harness.git.Commit;
import quiver.harness.git.Repository;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.policy.Margin;
import quiver.harness.policy.Policy;
import quiver.harness.report.GateRun;
import quiver.harness.report.Provenance;
import quiver.harness.text.Text;
import quiver.harness.verdict.Estimate;
import quiver.harness.verdict.Verdict;

/**
 * Finds the commit that made a benchmark worse. Every commit that it tries is gated against the good one, so the
 * machine's speed may change meanwhile. It blocks for a build and a gate run at each step. For one use.
 */
public final class Bisection {
    /** Runs the gate. */
    interface Comparer {
        Findings compare(Side base, Side candidate, Selection selection, Policy policy, boolean explain)
                throws IOException;
    }

    private final Comparer comparer;
    private final Consumer<String> progress;
    private final Workspace workspace;
    private final Repository repository;
    private final Builds builds;
    private final List<Culprit.Skipped> skipped = new ArrayList<>();

    public Bisection(Gate gate, Project project, List<String> jvmArgs, Workspace workspace) {
        this(comparer(gate, workspace), gate.progress(), project, jvmArgs, workspace);
    }

    Bisection(
            Comparer comparer, Consumer<String> progress, Project project, List<String> jvmArgs, Workspace workspace) {
        this.comparer = comparer;
        this.progress = progress;
        this.workspace = workspace;
        repository = new Repository(project.folder(), workspace);
        builds = new Builds(project, jvmArgs, workspace, progress);
    }

    /**
     * Follows the selected benchmark that regressed most. Renames are followed, and accepted slowdowns count like any other.
     *
     * @throws IOException if either end does not build, or if nothing regressed between them
     */
    public Culprit run(String goodRef, String badRef, Selection selection) throws IOException {
        Commit good = repository.commit(goodRef);
        Commit bad = repository.commit(badRef);
        if (good.equals(bad) || !repository.mergeBase(good.id(), bad.id()).equals(Optional.of(good.id()))) {
            throw new IOException(goodRef + " must be an ancestor of " + badRef
                    + ". In a shallow clone, fetch the commits between them.");
        }
        Findings whole = compare(good, bad, selection, List.of(), false).findings();
        Symptom symptom = Symptom.worstOf(whole).orElseThrow(() -> nothingRegressed(whole, goodRef, badRef));
        progress.accept(Text.printable("Following the " + symptom.measure() + " of " + symptom.id()));

        Search.Found found = search(good, good, bad, symptom);
        List<Commit> merges = new ArrayList<>();
        for (Optional<Search.Found> inner = inMergedBranch(good, found, symptom);
                inner.isPresent();
                inner = inMergedBranch(good, found, symptom)) {
            merges.add(repository.commit(found.firstSlow()));
            found = inner.get();
        }

        progress.accept("Measuring the suspect against the commit before it");
        Commit before = repository.commit(found.lastFast());
        Margin margin = symptom.confirmingMargin(whole.rules().marginPercent());
        BenchmarkId id = renames(good, before).renamed(symptom.id());
        GateRun evidence = compare(before, repository.commit(found.firstSlow()), only(id), List.of(margin), true);
        Estimate change = estimate(evidence.findings(), id, symptom);
        List<Commit> suspects = new ArrayList<>();
        for (String suspect : found.suspects()) {
            suspects.add(repository.commit(suspect));
        }
        List<BenchmarkId> others = whole.judged().stream()
                .filter(other -> other.judgement().verdict() == Verdict.REGRESSED
                        && !other.baseId().equals(symptom.id()))
                .map(Findings.Judged::id)
                .toList();
        return new Culprit(
                symptom.id(),
                symptom.measure(),
                symptom.total(),
                change.mean(),
                change.verdict() == Verdict.REGRESSED,
                suspects,
                merges,
                List.copyOf(skipped),
                others,
                evidence);
    }

    private Search.Found search(Commit good, Commit from, Commit to, Symptom symptom) throws IOException {
        return Search.find(
                from.id(),
                repository.firstParents(from.id(), to.id()),
                id -> test(good, repository.commit(id), symptom));
    }

    /** A merge is itself to blame unless its branch began fast and ended slow. */
    private Optional<Search.Found> inMergedBranch(Commit good, Search.Found found, Symptom symptom) throws IOException {
        List<String> parents = repository.parents(found.firstSlow());
        for (int i = 1; i < parents.size() && found.suspects().size() == 1; i++) {
            Optional<String> fork = repository.mergeBase(parents.get(0), parents.get(i));
            Commit tip = repository.commit(parents.get(i));
            if (fork.isPresent() && test(good, tip, symptom) == Search.Answer.SLOW) {
                Commit start = repository.commit(fork.get());
                if (start.equals(good) || test(good, start, symptom) == Search.Answer.FAST) {
                    return Optional.of(search(good, start, tip, symptom));
                }
            }
        }
        return Optional.empty();
    }

    private Search.Answer test(Commit good, Commit commit, Symptom symptom) throws IOException {
        Search.Answer answer;
        String outcome;
        try {
            GateRun run = compare(good, commit, only(symptom.id()), List.of(symptom.margin(symptom.half())), false);
            // An inconclusive run still leans one way, and the last measurement checks where that led.
            boolean slow = estimate(run.findings(), symptom.id(), symptom).mean() > symptom.half();
            answer = slow ? Search.Answer.SLOW : Search.Answer.FAST;
            outcome = slow ? "bad" : "good";
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            String cause = String.valueOf(e.getMessage())
                    .lines()
                    .findFirst()
                    .orElse("")
                    .replaceFirst(":$", ".");
            skipped.add(new Culprit.Skipped(commit, cause));
            answer = Search.Answer.UNTESTABLE;
            outcome = "skipped. " + cause;
        }
        progress.accept(Text.printable(commit.label() + ": " + outcome));
        return answer;
    }

    private GateRun compare(Commit base, Commit candidate, Selection selection, List<Margin> margins, boolean explain)
            throws IOException {
        Side before = builds.side("base", base);
        Side after = builds.side("candidate", candidate);
        Policy policy = new Policy(margins, renames(base, candidate).acceptances());
        Provenance provenance =
                Provenance.of(before, after, base, repository.withAncestorsTo(base, candidate), workspace);
        Findings findings = comparer.compare(before, after, selection, policy, explain);
        return new GateRun(findings, false, provenance, policy, List.of(), "", "", null, List.of());
    }

    private Policy renames(Commit base, Commit candidate) throws IOException {
        return repository.policyAt(candidate).since(repository.policyAt(base)).renamesOnly();
    }

    private static Estimate estimate(Findings findings, BenchmarkId id, Symptom symptom) throws IOException {
        return findings.judged().stream()
                .filter(benchmark -> benchmark.baseId().equals(id))
                .map(benchmark -> symptom.in(benchmark.judgement()))
                .findFirst()
                .orElseThrow(() -> new IOException(firstProblem(findings).orElse(id + " was not judged.")));
    }

    private static Selection only(BenchmarkId id) {
        Map<String, List<String>> params = new HashMap<>();
        id.params().forEach((name, value) -> params.put(name, List.of(value)));
        return new Selection(
                List.of(Pattern.compile("^" + Pattern.quote(id.name()) + "$")), List.of(), params, Shard.WHOLE);
    }

    private static IOException nothingRegressed(Findings findings, String good, String bad) {
        String advice = findings.count(Verdict.INCONCLUSIVE) > 0
                ? "Some verdicts were inconclusive: lower --margin, or raise --max-pairs."
                : "For a change of less than " + Text.number(findings.rules().marginPercent()) + "%, lower --margin.";
        return new IOException(Text.printable("No selected benchmark regressed from " + good + " to " + bad + ". "
                + firstProblem(findings).orElse(advice)));
    }

    private static Optional<String> firstProblem(Findings findings) {
        return Stream.concat(
                        findings.failures().stream().map(it -> it.id() + ": " + it.message()),
                        findings.uncompared().stream().map(it -> it.id() + ": " + it.message()))
                .findFirst();
    }

    private static Comparer comparer(Gate gate, Workspace workspace) {
        Gate quick = new Gate(gate.rules(), gate.schedule().withoutFlameGraphs(), gate.progress());
        return (base, candidate, selection, policy, explain) ->
                (explain ? gate : quick).run(base, candidate, selection, policy, workspace);
    }
}
