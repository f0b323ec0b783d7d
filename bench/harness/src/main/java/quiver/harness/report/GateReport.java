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
import quiver.harness.gate.Findings;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.text.Templates;
import quiver.harness.text.Text;
import quiver.harness.text.TextTable;
import quiver.harness.text.TextTable.Column;

/** One run's findings in each format. Immutable; every method takes time in proportion to the benchmarks. */
public final class GateReport {
    private static final Map<String, Function<GateReport, String>> FILES = Map.of(
            "summary.md", GateReport::toMarkdown,
            "junit.xml", GateReport::toJUnitXml,
            "gate.json",
                    report -> new ObjectMapper().valueToTree(report.toJson()).toPrettyString() + "\n",
            "index.html", GateReport::toHtml);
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
    private final boolean strict;
    private final List<Row> rows;

    /** In a strict report an inconclusive benchmark is a failure. */
    public GateReport(Findings findings, boolean strict) {
        this.findings = findings;
        this.strict = strict;
        rows = Row.all(findings);
    }

    /** Makes the folder and removes an earlier run's reports, so that a run that stops early leaves no stale pass. */
    public static void prepare(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + " is a file, and the reports need a folder.");
        }
        Files.createDirectories(folder);
        for (String name : FILES.keySet()) {
            Files.deleteIfExists(folder.resolve(name));
        }
    }

    /** Writes summary.md, junit.xml, gate.json and index.html. */
    public void writeTo(Path folder) throws IOException {
        prepare(folder);
        for (Map.Entry<String, Function<GateReport, String>> file : FILES.entrySet()) {
            Files.write(
                    folder.resolve(file.getKey()), file.getValue().apply(this).getBytes(StandardCharsets.UTF_8));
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
        String answer = findings.outcome(strict) == Findings.Outcome.PASSED ? "passed" : "failed";
        return "Gate " + answer + ": " + counts + " (margin "
                + Text.number(findings.rules().marginPercent()) + "%)";
    }

    public String toText() {
        return table().toText() + details("\n", "\n  ", line -> line) + "\n" + headline() + "\n";
    }

    public String toMarkdown() {
        return "### " + headline() + "\n\n" + table().toMarkdown() + details("\n- ", "\n  - ", Text::markdownCode);
    }

    public String toJUnitXml() {
        return Templates.fill("report/junit.ftlx", Map.of("rows", rows, "strict", strict));
    }

    /** Plain records, for a JSON writer. */
    public Object toJson() {
        return GateJson.of(findings, strict);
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
                        "rules",
                        findings.rules(),
                        "axis",
                        Axis.fitting(findings)));
    }

    private TextTable table() {
        String shared = BenchmarkId.sharedPackage(rows.stream().map(Row::id).toList());
        boolean withTail =
                findings.judged().stream().anyMatch(judged -> judged.judgement().tail() != null);
        List<Column> columns = new ArrayList<>(COLUMNS);
        if (withTail) {
            columns.add(Column.number("p99"));
        }
        return new TextTable(
                columns, rows.stream().map(row -> row.cells(shared, withTail)).toList());
    }

    private String details(String beforeLabel, String beforeLine, UnaryOperator<String> verbatim) {
        StringBuilder text = new StringBuilder();
        for (Row row : rows) {
            if (row.needsAttention()) {
                text.append(beforeLabel).append(verbatim.apply(row.label()));
                text.append(beforeLine).append(verbatim.apply(row.detail()));
                row.growth().forEach(line -> text.append(beforeLine).append(verbatim.apply(line)));
                text.append('\n');
            }
        }
        return text.toString();
    }
}
