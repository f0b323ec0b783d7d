package quiver.harness.history;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quiver.harness.git.Commit;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.text.Folders;
import quiver.harness.text.Templates;
import quiver.harness.text.Text;
import quiver.harness.text.TextTable;
import quiver.harness.text.TextTable.Column;

/** A history in each format. Immutable; every method takes time in proportion to the benchmarks times the commits. */
public record HistoryReport(History history) {
    private static final List<Column> COLUMNS = List.of(
            Column.verbatim("Benchmark"),
            Column.words("Mode"),
            Column.words("Finding"),
            Column.number("Time"),
            Column.number("Interval"),
            Column.number("B/op"),
            Column.number("Reports"));

    /** One benchmark on the page. Public for the template only. */
    public record Section(String label, Series series, Plot plot, List<String> findings) {}

    /** Writes index.html, a page that needs no other file, and returns its path. */
    public Path writeTo(Path folder) throws IOException {
        List<Section> sections = history.benchmarks().stream()
                .map(series -> new Section(
                        label(series), series, Plot.of(series, history.line().size()), findings(series)))
                .toList();
        List<String> classes =
                history.benchmarks().stream().map(HistoryReport::finding).toList();
        String page = Templates.fill(
                "history/history.ftlh",
                Map.of(
                        "headline",
                        headline(),
                        "history",
                        history,
                        "table",
                        table(),
                        "classes",
                        classes,
                        "sections",
                        sections));
        return Files.write(Folders.make(folder).resolve("index.html"), page.getBytes(StandardCharsets.UTF_8));
    }

    public String toText() {
        StringBuilder text = new StringBuilder(table().toText());
        for (Series series : history.benchmarks()) {
            if (series.trend().flagged()) {
                text.append('\n').append(label(series)).append('\n');
                findings(series).forEach(line -> text.append("  ").append(line).append('\n'));
            }
        }
        history.notes().forEach(note -> text.append('\n').append(note).append('\n'));
        return text + "\n" + headline() + "\n";
    }

    /** Plain records, for a JSON writer. */
    public Object toJson() {
        return HistoryJson.of(history);
    }

    private String headline() {
        long changed = history.benchmarks().stream()
                .filter(series -> series.trend().flagged())
                .count();
        return "History of " + history.line().size() + " commits: " + changed + " of "
                + history.benchmarks().size() + " benchmarks changed";
    }

    private TextTable table() {
        String shared = BenchmarkId.sharedPackage(
                history.benchmarks().stream().map(Series::id).toList());
        List<List<String>> rows = new ArrayList<>();
        for (Series series : history.benchmarks()) {
            Trend.Level last = series.trend().last();
            rows.add(List.of(
                    series.id().labelWithout(shared),
                    series.id().mode().label(),
                    finding(series),
                    Text.percent(last.change()),
                    Text.percent(last.low()) + " to " + Text.percent(last.high()),
                    Text.number(Math.rint(series.firstBytes())) + " to " + Text.number(Math.rint(series.lastBytes())),
                    Integer.toString(series.runs())));
        }
        return new TextTable(COLUMNS, rows);
    }

    private static String finding(Series series) {
        Trend trend = series.trend();
        Set<Boolean> slower = Stream.concat(
                        trend.steps().stream().map(Trend.Step::change),
                        trend.drifts().stream().map(Trend.Drift::change))
                .map(change -> change > 0)
                .collect(Collectors.toSet());
        return switch (slower.size()) {
            case 0 -> "none";
            case 1 -> slower.contains(true) ? "slower" : "faster";
            default -> "both ways";
        };
    }

    private static String label(Series series) {
        return Text.printable(series.id()
                + (series.formerNames().isEmpty() ? "" : ", formerly " + String.join(", ", series.formerNames())));
    }

    private List<String> findings(Series series) {
        IntFunction<History.Stop> stop = place -> history.line().get(series.first() + place);
        List<String> lines = new ArrayList<>();
        for (Trend.Drift drift : series.trend().drifts()) {
            lines.add("Drift of " + Text.percent(drift.change()) + " in small changes from "
                    + stop.apply(drift.from()).commit().shortId() + " to "
                    + stop.apply(drift.to()).commit().shortId());
        }
        for (Trend.Step step : series.trend().steps()) {
            Commit good = stop.apply(step.earliest() - 1).commit();
            Commit bad = stop.apply(step.latest()).commit();
            boolean exact =
                    step.earliest() == step.latest() && stop.apply(step.place()).adjacent();
            lines.add("Step of " + Text.percent(step.change()) + " (" + Text.percent(step.low()) + " to "
                    + Text.percent(step.high()) + ") at "
                    + stop.apply(step.place()).commit().label()
                    + (exact ? "" : ", or elsewhere in " + good.shortId() + ".." + bad.shortId()));
        }
        return lines.stream().map(Text::printable).toList();
    }
}
