package quiver.harness.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quiver.harness.gate.Findings;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.policy.PolicyFile;
import quiver.harness.text.Folders;
import quiver.harness.text.Templates;
import quiver.harness.text.Text;
import quiver.harness.text.TextTable;
import quiver.harness.text.TextTable.Column;
import quiver.harness.verdict.Tolerance;

/** One run's findings in each format. Immutable; every method takes time in proportion to the benchmarks. */
public final class GateReport {
    public static final String SUMMARY_FILE = "summary.md";
    public static final String JSON_FILE = "gate.json";

    private static final Map<String, Function<GateReport, String>> FILES = Map.of(
            SUMMARY_FILE,
            GateReport::toMarkdown,
            "junit.xml",
            GateReport::toJUnitXml,
            JSON_FILE,
            report -> json(report.toJson()),
            "index.html",
            GateReport::toHtml,
            "bencher.json",
            report -> json(Exports.bencher(report.findings)),
            "github-action-benchmark.json",
            report -> json(Exports.githubAction(report.findings)));
    private static final List<Column> COLUMNS = List.of(
            Column.verbatim("Benchmark"),
            Column.words("Mode"),
            Column.words("Verdict"),
            Column.number("Time"),
            Column.number("Interval"),
            Column.number("Base"),
            Column.number("Candidate"),
            Column.number("B/op"),
            Column.number("Pairs"));

    private final Findings findings;
    private final GateRun run;
    private final List<Row> rows;

    /** In a strict report an inconclusive benchmark is a failure. */
    public GateReport(Findings findings, boolean strict) {
        this(GateRun.of(findings, strict));
    }

    public GateReport(GateRun run) {
        this.run = run;
        findings = run.findings();
        rows = Row.all(run);
    }

    /** Makes the folder and removes an earlier run's reports, so that a run that stops early leaves no stale pass. */
    public static void prepare(Path folder) throws IOException {
        Folders.make(folder);
        for (String name : FILES.keySet()) {
            Files.deleteIfExists(folder.resolve(name));
        }
        Files.deleteIfExists(folder.resolve(Shards.FILE));
    }

    /** Writes summary.md, junit.xml, gate.json, index.html, the exports, and what a merge needs. */
    public void writeTo(Path folder) throws IOException {
        prepare(folder);
        for (Map.Entry<String, Function<GateReport, String>> file : FILES.entrySet()) {
            Files.write(
                    folder.resolve(file.getKey()), file.getValue().apply(this).getBytes(StandardCharsets.UTF_8));
        }
        if (run.shard() != null) {
            Files.writeString(folder.resolve(Shards.FILE), json(run));
        }
    }

    /** One line, such as "Gate failed: 1 regressed, 3 unchanged (margin 5%)". */
    public String headline() {
        String counts = rows.stream()
                .collect(Collectors.groupingBy(Row::status, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(status -> status.getValue() + " " + status.getKey())
                .collect(Collectors.joining(", "));
        int missing = run.missingShards().size();
        if (missing > 0) {
            counts = missing + (missing == 1 ? " shard" : " shards") + " missing, " + counts;
        }
        String answer = run.outcome() == Findings.Outcome.PASSED ? "passed" : "failed";
        return "Gate " + answer + ": " + counts + " (margin "
                + Text.number(findings.rules().marginPercent()) + "%)";
    }

    public String toText() {
        return table().toText() + details("\n", "\n  ", line -> line) + lines(run.allNotes(), "\n", line -> line) + "\n"
                + headline() + "\n";
    }

    public String toMarkdown() {
        String advice = run.outcome() == Findings.Outcome.REGRESSED
                ? "\nIf that is meant, add an `[[accept]]` entry to `" + PolicyFile.NAME + "` in this change.\n"
                : "";
        return "### " + headline() + "\n\n" + table().toMarkdown() + details("\n- ", "\n  - ", Text::markdownCode)
                + advice + lines(run.allNotes(), "\n", Text::markdownCode)
                + "\n<details><summary>What was compared</summary>\n\n"
                + lines(run.provenance().lines(), "- ", Text::markdownCode) + "\n</details>\n";
    }

    public String toJUnitXml() {
        return Templates.fill(
                "report/junit.ftlx", Map.of("rows", rows, "strict", run.strict(), "missing", run.missingShards()));
    }

    /** Plain records, for a JSON writer. */
    public Object toJson() {
        return GateJson.of(run);
    }

    /** A page that needs no other file. */
    public String toHtml() {
        return Templates.fill(
                "report/gate.ftlh",
                Map.of(
                        "headline",
                        headline(),
                        "rows",
                        rows,
                        "table",
                        table(),
                        "notes",
                        run.allNotes(),
                        "provenance",
                        run.provenance().lines(),
                        "axis",
                        Axis.fitting(findings, rows)));
    }

    private TextTable table() {
        String shared = BenchmarkId.sharedPackage(rows.stream().map(Row::id).toList());
        boolean withTail =
                findings.judged().stream().anyMatch(judged -> judged.judgement().tail() != null);
        List<Column> columns = new ArrayList<>(COLUMNS);
        if (withTail) {
            columns.add(Column.number("p99"));
        }
        Tolerance usual = Tolerance.of(findings.rules().marginPercent());
        boolean withMargins = rows.stream()
                .anyMatch(row -> row.tolerance() != null && !row.tolerance().equals(usual));
        if (withMargins) {
            columns.add(Column.number("Margins (time, bytes)"));
        }
        List<List<String>> cells = new ArrayList<>();
        for (Row row : rows) {
            cells.add(Stream.concat(
                            row.cells(shared, withTail).stream(),
                            withMargins ? Stream.of(row.margins()) : Stream.empty())
                    .toList());
        }
        return new TextTable(columns, cells);
    }

    private static String lines(List<String> lines, String before, UnaryOperator<String> verbatim) {
        return lines.stream().map(line -> before + verbatim.apply(line) + "\n").collect(Collectors.joining());
    }

    private static String json(Object value) {
        return new ObjectMapper().valueToTree(value).toPrettyString() + "\n";
    }

    private String details(String beforeLabel, String beforeLine, UnaryOperator<String> verbatim) {
        StringBuilder text = new StringBuilder();
        for (Row row : rows) {
            if (row.needsAttention()) {
                text.append(beforeLabel).append(verbatim.apply(row.label()));
                text.append(beforeLine).append(verbatim.apply(row.detail()));
                Stream.concat(row.accepted().stream(), row.growth().stream())
                        .forEach(line -> text.append(beforeLine).append(verbatim.apply(line)));
                text.append('\n');
            }
        }
        return text.toString();
    }
}
