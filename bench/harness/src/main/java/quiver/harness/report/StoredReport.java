package quiver.harness.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.harness.git.Commit;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;
import quiver.harness.text.Text;

/** The measurements in a gate.json. Reports of the first release have no date, machine, JVM or commit. Immutable. */
public record StoredReport(
        @Nullable String date,
        @Nullable String machine,
        @Nullable String jvm,
        @Nullable String baseJvm,
        @Nullable Commit commit,
        @Nullable Commit baseCommit,
        String outcome,
        double margin,
        List<Entry> benchmarks) {
    private static final int MAX_LENGTH = 64 << 20;
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxDocumentLength(MAX_LENGTH)
                            .build())
                    .build())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Bytes per operation. */
    public record Allocation(double base, double candidate) {}

    /**
     * One judged benchmark.
     *
     * @param change in time, in percent
     * @param spread the standard deviation of the pairs' log ratios, in percent
     * @param margin its own margin for time, in percent
     * @param renamedFrom the base's name for it, if that is another
     */
    public record Entry(
            String name,
            String mode,
            Map<String, String> params,
            int threads,
            Double change,
            double spread,
            @Nullable Double margin,
            int pairs,
            double baseNanos,
            double candidateNanos,
            Allocation allocation,
            @Nullable String renamedFrom) {
        public Entry {
            Objects.requireNonNull(name, "a benchmark has no name");
            Mode unused = Mode.of(Objects.requireNonNull(mode, name + " has no mode"));
            params = Map.copyOf(Objects.requireNonNull(params, name + " has no params"));
            Objects.requireNonNull(allocation, name + " has no allocation");
            Objects.requireNonNull(change, name + " has no change");
            if (!(change > -100 && Double.isFinite(change + spread) && pairs > 1 && candidateNanos > 0)) {
                throw new IllegalArgumentException("the figures of " + name + " are missing or impossible");
            }
        }

        public BenchmarkId id() {
            return new BenchmarkId(name, Mode.of(mode), params, threads);
        }
    }

    public StoredReport {
        Objects.requireNonNull(outcome, "it has no outcome");
        benchmarks = List.copyOf(Objects.requireNonNull(benchmarks, "it has no list of benchmarks"));
    }

    /** Reads the text of a file in one pass. The path is for messages. */
    public static StoredReport read(Path file, Reader text) throws IOException {
        try {
            return JSON.readValue(text, StoredReport.class);
        } catch (JsonProcessingException e) {
            Throwable cause = e.getCause();
            String problem = cause == null || cause.getMessage() == null ? e.getOriginalMessage() : cause.getMessage();
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw new IOException(
                    file + ":" + line + ": not a JMH result file, nor a whole gate.json: " + Text.printable(problem)
                            + ".",
                    e);
        }
    }
}
