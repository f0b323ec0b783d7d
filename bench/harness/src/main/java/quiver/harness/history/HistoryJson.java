package quiver.harness.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** A history as plain records, for a JSON writer. Commits are full ids, and changes are in percent. */
record HistoryJson(List<Benchmark> benchmarks, List<String> notes) {
    /** The change came after the commit {@code good} and no later than {@code bad}. */
    record ChangePoint(String commit, double change, double low, double high, String good, String bad) {}

    record Drift(String from, String to, double change) {}

    record Point(String commit, double change, double low, double high) {}

    record Benchmark(
            String name,
            String mode,
            Map<String, String> params,
            int threads,
            List<String> formerNames,
            double change,
            double low,
            double high,
            List<ChangePoint> changePoints,
            List<Drift> drifts,
            List<Point> trend) {}

    static HistoryJson of(History history) {
        return new HistoryJson(
                history.benchmarks().stream()
                        .map(series -> benchmark(
                                series,
                                place -> history.line()
                                        .get(series.first() + place)
                                        .commit()
                                        .id()))
                        .toList(),
                history.notes());
    }

    private static Benchmark benchmark(Series series, IntFunction<String> commit) {
        Trend trend = series.trend();
        List<Point> points = new ArrayList<>();
        for (int place = 0; place < trend.levels().size(); place++) {
            Trend.Level level = trend.levels().get(place);
            if (level.measured()) {
                points.add(new Point(commit.apply(place), level.change(), level.low(), level.high()));
            }
        }
        return new Benchmark(
                series.id().name(),
                series.id().mode().label(),
                series.id().params(),
                series.id().threads(),
                series.formerNames(),
                trend.last().change(),
                trend.last().low(),
                trend.last().high(),
                trend.steps().stream()
                        .map(step -> new ChangePoint(
                                commit.apply(step.place()),
                                step.change(),
                                step.low(),
                                step.high(),
                                commit.apply(step.earliest() - 1),
                                commit.apply(step.latest())))
                        .toList(),
                trend.drifts().stream()
                        .map(drift -> new Drift(commit.apply(drift.from()), commit.apply(drift.to()), drift.change()))
                        .toList(),
                points);
    }
}
