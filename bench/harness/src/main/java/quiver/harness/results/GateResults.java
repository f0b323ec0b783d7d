package quiver.harness.results;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import quiver.harness.jmh.Mode;
import quiver.harness.report.StoredReport;

/** Reads the gate's JSON as the candidate's results. The base's score and the change become secondary results. */
final class GateResults {
    private GateResults() {}

    static ResultFile read(Path file, Reader text) throws IOException {
        StoredReport report = StoredReport.read(file, text);
        return new ResultFile(
                report.benchmarks().stream().map(GateResults::result).toList(),
                report.jvm() == null ? Set.of() : Set.of(report.jvm()),
                List.of());
    }

    private static Result result(StoredReport.Entry entry) {
        Mode mode = entry.id().mode();
        Map<String, Score> secondary = new LinkedHashMap<>();
        secondary.put("base", score(mode, entry.baseNanos()));
        secondary.put("change", new Score(entry.change(), Double.NaN, "%"));
        secondary.put(Result.ALLOCATION, new Score(entry.allocation().candidate(), Double.NaN, "B/op"));
        return new Result(entry.id(), score(mode, entry.candidateNanos()), secondary);
    }

    private static Score score(Mode mode, double nanos) {
        return mode == Mode.THROUGHPUT
                ? new Score(1e9 / nanos, Double.NaN, "ops/s")
                : new Score(nanos, Double.NaN, "ns/op");
    }
}
