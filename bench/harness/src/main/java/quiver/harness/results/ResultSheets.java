package quiver.harness.results;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.text.Sheet;
import quiver.harness.text.Text;
import quiver.harness.text.TextTable;
import quiver.harness.text.TextTable.Column;

/** Lays results out for people, in time proportional to their number. */
public final class ResultSheets {
    private ResultSheets() {}

    /** One file's primary results, each followed by its secondary ones if those are wanted. */
    public static Sheet of(ResultFile file, boolean withSecondary) {
        String shared = sharedPackage(file.results().stream());
        List<List<String>> rows = new ArrayList<>();
        for (Result result : file.results()) {
            BenchmarkId id = result.id();
            rows.add(row(id.labelWithout(shared), id.mode().label(), result.score(), result.bytesPerOperation()));
            if (withSecondary) {
                result.secondary().forEach((name, score) -> rows.add(row("  :" + name, "", score, Double.NaN)));
            }
        }
        List<Column> columns = List.of(
                Column.verbatim("Benchmark"),
                Column.words("Mode"),
                Column.number("Score"),
                Column.number("Error"),
                Column.verbatim("Unit"),
                Column.number("B/op"));
        return new Sheet("JMH results", new TextTable(columns, rows), List.of());
    }

    /** Two files' results as time per operation, so that modes and units read alike. */
    public static Sheet of(Advice advice) {
        String shared = sharedPackage(Stream.of(
                        advice.matches().stream().map(Advice.Match::after),
                        advice.onlyBefore().stream(),
                        advice.onlyAfter().stream())
                .flatMap(results -> results));
        List<List<String>> rows = new ArrayList<>();
        for (Advice.Match match : advice.matches()) {
            rows.add(row(
                    match.after().id(), shared, match.before(), match.after(), Text.percent(match.percentChange())));
        }
        advice.onlyBefore().forEach(result -> rows.add(row(result.id(), shared, result, null, "gone")));
        advice.onlyAfter().forEach(result -> rows.add(row(result.id(), shared, null, result, "new")));
        List<Column> columns = List.of(
                Column.verbatim("Benchmark"),
                Column.words("Mode"),
                Column.number("Time/op before"),
                Column.number("Time/op after"),
                Column.number("Change"),
                Column.number("B/op before"),
                Column.number("B/op after"));
        return new Sheet("Two JMH runs (advice only)", new TextTable(columns, rows), advice.notes());
    }

    private static String sharedPackage(Stream<Result> results) {
        return BenchmarkId.sharedPackage(results.map(Result::id).toList());
    }

    private static List<String> row(String label, String mode, Score score, double bytes) {
        return List.of(
                label, mode, Text.number(score.value()), Text.number(score.error()), score.unit(), Text.number(bytes));
    }

    private static List<String> row(
            BenchmarkId id, String shared, @Nullable Result before, @Nullable Result after, String change) {
        return List.of(
                id.labelWithout(shared),
                id.mode().label(),
                time(before),
                time(after),
                change,
                bytes(before),
                bytes(after));
    }

    private static String time(@Nullable Result result) {
        double nanos = result == null ? Double.NaN : result.nanosPerOperation();
        return Double.isFinite(nanos) ? Text.duration(nanos) : Text.number(nanos);
    }

    private static String bytes(@Nullable Result result) {
        return Text.number(result == null ? Double.NaN : result.bytesPerOperation());
    }
}
