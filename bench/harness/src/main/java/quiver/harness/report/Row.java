package quiver.harness.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.harness.gate.Failure;
import quiver.harness.gate.Findings;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.policy.Acceptance;
import quiver.harness.stacks.Explanation;
import quiver.harness.stacks.Stacks;
import quiver.harness.text.Text;
import quiver.harness.verdict.Estimate;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Tolerance;
import quiver.harness.verdict.Verdict;

/**
 * One benchmark in words, as every report shows it. Public for the templates only.
 *
 * @param status a verdict, a kind of failure, a reason for no comparison, "accepted" or "new"
 * @param detail one line of evidence
 * @param tolerance the margins that it was judged by
 * @param acceptances those that count for it in this run
 */
public record Row(
        BenchmarkId id,
        String status,
        String detail,
        @Nullable Judgement judgement,
        @Nullable Explanation explanation,
        String log,
        @Nullable Tolerance tolerance,
        List<Acceptance> acceptances) {
    static final String ACCEPTED = "accepted";

    private Row(BenchmarkId id, String status, String detail, String log) {
        this(id, status, detail, null, null, log, null, List.of());
    }

    /** The gravest come first. */
    static List<Row> all(GateRun run) {
        Findings findings = run.findings();
        Stream<Row> failed = findings.failures().stream().map(Row::of);
        Stream<Row> judged = findings.judged().stream()
                .sorted(Comparator.comparing(benchmark -> benchmark.judgement().verdict()))
                .map(benchmark -> of(benchmark, run));
        Stream<Row> added = findings.added().stream().map(id -> new Row(id, "new", "The base does not have it.", ""));
        Stream<Row> uncompared = findings.uncompared().stream()
                .map(it -> new Row(it.id(), it.reason().label(), Text.printable(it.message()), ""));
        return Stream.of(failed, judged, uncompared, added)
                .flatMap(rows -> rows)
                .toList();
    }

    public String label() {
        return Text.printable(id.toString());
    }

    /** The status and what earned it, such as "regressed (time, bytes)". */
    public String statusWithCause() {
        if (judgement == null || status.equals(ACCEPTED) || judgement.verdict() == Verdict.UNCHANGED) {
            return status;
        }
        boolean warmingUp = judgement.verdict() == Verdict.INCONCLUSIVE && !judgement.settled();
        String cause = warmingUp ? "not settled" : String.join(", ", judgement.measuresThatAre(judgement.verdict()));
        return status + " (" + cause + ")";
    }

    /** Whether people need the detail as well as the table's line. */
    public boolean needsAttention() {
        if (judgement == null) {
            return !status.equals("new");
        }
        return !acceptances.isEmpty() || judgement.verdict().compareTo(Verdict.INCONCLUSIVE) <= 0;
    }

    /** The acceptances, one a line. */
    public List<String> accepted() {
        return acceptances.stream()
                .map(Acceptance::describe)
                .map(Text::printable)
                .toList();
    }

    /** The margins that it was judged by, such as "10%, 5% + 24 B". */
    String margins() {
        if (tolerance == null) {
            return "";
        }
        List<String> bytes = new ArrayList<>();
        if (tolerance.bytesPercent() > 0 || tolerance.bytes() == 0) {
            bytes.add(Text.number(tolerance.bytesPercent()) + "%");
        }
        if (tolerance.bytes() > 0) {
            bytes.add(Text.number(tolerance.bytes()) + " B");
        }
        return Text.number(tolerance.slowestPercent()) + "%, " + String.join(" + ", bytes);
    }

    /** The methods that grew, one a line. */
    public List<String> growth() {
        if (explanation == null) {
            return List.of();
        }
        DoubleFunction<String> cost =
                explanation.resource() == Stacks.Resource.TIME ? Text::duration : value -> bytes(value) + " B";
        return explanation.grown().stream()
                .map(growth -> Text.printable(growth.method()) + " grew from " + cost.apply(growth.base()) + " to "
                        + cost.apply(growth.candidate()) + " per operation")
                .toList();
    }

    /** The cells under {@link GateReport}'s columns. */
    List<String> cells(String sharedPackage, boolean withTail) {
        List<String> cells = new ArrayList<>(
                List.of(id.labelWithout(sharedPackage), id.mode().label(), statusWithCause()));
        if (judgement == null) {
            cells.addAll(Collections.nCopies(withTail ? 7 : 6, ""));
            return cells;
        }
        Estimate time = judgement.time();
        cells.addAll(List.of(
                Text.percent(time.mean()),
                Text.percent(time.low()) + " to " + Text.percent(time.high()),
                Text.duration(judgement.base().nanos()),
                Text.duration(judgement.candidate().nanos()),
                judgement.allocates()
                        ? bytes(judgement.base().bytes()) + " to "
                                + bytes(judgement.candidate().bytes())
                        : "under " + least(judgement),
                Integer.toString(judgement.pairs())));
        if (withTail) {
            Judgement.Tail tail = judgement.tail();
            cells.add(tail == null ? "" : Text.percent(tail.change().mean()));
        }
        return cells;
    }

    private static Row of(Failure failure) {
        String log =
                failure.log().replace("\t", "    ").lines().map(Text::printable).collect(Collectors.joining("\n"));
        return new Row(failure.id(), failure.kind().label(), Text.printable(failure.message()), log);
    }

    private static Row of(Findings.Judged benchmark, GateRun run) {
        Judgement judgement = benchmark.judgement();
        String status = run.status(benchmark);
        // An accepted slowdown passes as "unchanged", which would read oddly beside its figure.
        BiFunction<Estimate, DoubleFunction<String>, String> words =
                status.equals(ACCEPTED) ? Row::range : Row::describe;
        String allocation = judgement.allocates()
                ? words.apply(judgement.allocation(), value -> (value > 0 ? "+" : "") + bytes(value) + " B/op")
                : "under " + least(judgement) + " B/op on both sides";
        String detail = "Time " + words.apply(judgement.time(), Text::percent) + ". Allocation " + allocation + ".";
        Judgement.Tail tail = judgement.tail();
        if (tail != null) {
            detail += " p99 " + words.apply(tail.change(), Text::percent) + ", from " + Text.duration(tail.baseNanos())
                    + " to " + Text.duration(tail.candidateNanos()) + ".";
        }
        if (!judgement.settled()) {
            detail += " Not settled: the forks were still warming up. Raise --max-warmup.";
        }
        return new Row(
                benchmark.id(),
                status,
                detail,
                judgement,
                benchmark.explanation(),
                "",
                run.tolerance(benchmark),
                run.policy().acceptancesOf(benchmark.baseId()));
    }

    private static String describe(Estimate estimate, DoubleFunction<String> figure) {
        return estimate.verdict().label() + ": " + range(estimate, figure);
    }

    static String range(Estimate estimate, DoubleFunction<String> figure) {
        return figure.apply(estimate.mean()) + " (" + figure.apply(estimate.low()) + " to "
                + figure.apply(estimate.high()) + ")";
    }

    private static String least(Judgement judgement) {
        return BigDecimal.valueOf(judgement.leastBytes())
                .round(new MathContext(1, RoundingMode.UP))
                .toPlainString();
    }

    /** Further decimals would show only JMH's own allocation. */
    private static String bytes(double value) {
        return Text.number(Math.rint(value * 1000) / 1000);
    }
}
