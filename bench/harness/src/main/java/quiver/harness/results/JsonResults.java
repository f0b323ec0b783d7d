package quiver.harness.results;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;

/** Reads {@code -rf json}, one entry at a time, skipping the raw data. */
final class JsonResults {
    private static final String FOREIGN = "not a JMH result file";

    /** Stops one entry from filling the heap while it is bound. */
    private static final class BoundedMap<K, V> extends LinkedHashMap<K, V> {
        private static final long serialVersionUID = 1;

        @Override
        protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
            if (size() > Tally.MAX_PER_RESULT) {
                throw new IllegalArgumentException(
                        "a benchmark can have at most " + Tally.MAX_PER_RESULT + " params or secondary results");
            }
            return false;
        }
    }

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Entry(
            @Nullable String benchmark,
            @Nullable String mode,
            @Nullable String threads,
            @Nullable String vmName,
            @Nullable String jdkVersion,

            @JsonDeserialize(as = BoundedMap.class) @Nullable
            Map<String, @Nullable String> params,

            @Nullable Metric primaryMetric,

            @JsonDeserialize(as = BoundedMap.class) @Nullable
            Map<String, @Nullable Metric> secondaryMetrics) {

        Result toResult() {
            Map<String, String> values = new HashMap<>();
            if (params != null) {
                params.forEach((name, value) -> values.put(name, required(value, name)));
            }
            Map<String, Score> secondary = new LinkedHashMap<>();
            if (secondaryMetrics != null) {
                secondaryMetrics.forEach((name, metric) ->
                        secondary.put(name, required(metric, name).toScore()));
            }
            BenchmarkId id = new BenchmarkId(
                    required(benchmark, "benchmark"),
                    Mode.of(required(mode, "mode")),
                    values,
                    threads == null ? 1 : Numbers.threads(threads));
            return new Result(id, required(primaryMetric, "primaryMetric").toScore(), secondary);
        }
    }

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Metric(
            @Nullable String score,
            @Nullable String scoreError,
            @Nullable String scoreUnit) {
        Score toScore() {
            return new Score(
                    Numbers.decimal("score", required(score, "score")),
                    scoreError == null ? Double.NaN : Numbers.decimal("error", scoreError),
                    required(scoreUnit, "scoreUnit"));
        }
    }

    private JsonResults() {}

    static ResultFile read(Path file, Reader text) throws IOException {
        EndWatcher watched = new EndWatcher(text);
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Tally.MAX_LENGTH)
                        .build())
                .build();
        JsonParser parser = new ObjectMapper(factory)
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS.mappedFeature())
                .createParser(watched);
        List<Result> results = new ArrayList<>();
        Set<String> jvms = new HashSet<>();
        Tally tally = new Tally();
        int line = 1;
        try (parser) {
            // Files joined end to end are several lists in a row.
            while (parser.nextToken() != null) {
                line = parser.currentTokenLocation().getLineNr();
                if (!parser.isExpectedStartArrayToken()) {
                    throw new IllegalArgumentException(FOREIGN + ", which is a list of benchmarks");
                }
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    line = parser.currentTokenLocation().getLineNr();
                    Entry entry = required(parser.readValueAs(Entry.class), "benchmark");
                    Result result = entry.toResult();
                    tally.addResult(result);
                    results.add(result);
                    String jvm = entry.vmName + " " + entry.jdkVersion;
                    if (entry.jdkVersion != null && jvms.add(jvm)) {
                        tally.addText(jvm.length());
                    }
                }
            }
        } catch (IllegalArgumentException e) {
            throw new Malformed(file, line, e);
        } catch (JsonProcessingException e) {
            int faultLine = e.getLocation() == null ? line : e.getLocation().getLineNr();
            throw new Malformed(file, faultLine, describe(e, watched.ended()), e);
        }
        return new ResultFile(results, jvms, List.of());
    }

    private static String describe(JsonProcessingException fault, boolean atEnd) {
        if (fault.getCause() instanceof IllegalArgumentException tooMany) {
            return String.valueOf(tooMany.getMessage());
        }
        if (fault instanceof StreamConstraintsException || fault.getCause() instanceof StreamConstraintsException) {
            return "a value here is too long or nested too deep. A string can be at most " + Tally.MAX_LENGTH
                    + " characters";
        }
        if (atEnd) {
            return "the file is truncated: it ends in the middle of the JSON";
        }
        return fault instanceof MismatchedInputException
                ? FOREIGN + ": this value has the wrong type"
                : FOREIGN + ", nor valid JSON: " + fault.getOriginalMessage();
    }

    private static <T> T required(@Nullable T value, String name) {
        if (value == null) {
            throw new IllegalArgumentException(FOREIGN + ": this entry has no \"" + name + "\"");
        }
        return value;
    }
}
