package quiver.harness.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.harness.jmh.BenchmarkId;

/** Results as plain maps and records, for a JSON writer. A figure that is not finite becomes null. */
public final class ResultJson {
    record Figure(@Nullable Double score, @Nullable Double error, String unit) {}

    record Entry(
            String benchmark,
            String mode,
            Map<String, String> params,
            int threads,
            @Nullable Double score,
            @Nullable Double error,
            String unit,
            Map<String, Figure> secondary) {}

    record Change(
            String benchmark,
            String mode,
            Map<String, String> params,
            int threads,
            Figure before,
            Figure after,
            @Nullable Double change) {}

    record Comparison(
            boolean adviceOnly,
            List<String> notes,
            List<Change> changes,
            List<Entry> onlyBefore,
            List<Entry> onlyAfter) {}

    private ResultJson() {}

    public static Object of(ResultFile file) {
        return Map.of("results", entries(file.results()));
    }

    public static Object of(Advice advice) {
        List<Change> changes = advice.matches().stream().map(ResultJson::change).toList();
        return new Comparison(true, advice.notes(), changes, entries(advice.onlyBefore()), entries(advice.onlyAfter()));
    }

    private static Change change(Advice.Match match) {
        BenchmarkId id = match.after().id();
        Figure before = figure(match.before().score());
        Figure after = figure(match.after().score());
        return new Change(
                id.name(), id.mode().label(), id.params(), id.threads(), before, after, finite(match.percentChange()));
    }

    private static List<Entry> entries(List<Result> results) {
        return results.stream().map(ResultJson::entry).toList();
    }

    private static Entry entry(Result result) {
        BenchmarkId id = result.id();
        Figure primary = figure(result.score());
        Map<String, Figure> secondary = new LinkedHashMap<>();
        result.secondary().forEach((name, score) -> secondary.put(name, figure(score)));
        return new Entry(
                id.name(),
                id.mode().label(),
                id.params(),
                id.threads(),
                primary.score,
                primary.error,
                primary.unit,
                secondary);
    }

    private static Figure figure(Score score) {
        return new Figure(finite(score.value()), finite(score.error()), score.unit());
    }

    private static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
