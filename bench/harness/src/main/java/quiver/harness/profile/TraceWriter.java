package quiver.harness.profile;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Map;

/** Streams events in Chrome's Trace Event Format. Its lanes are that format's threads, all in one process. */
final class TraceWriter implements Closeable {
    private final JsonGenerator json;
    private final long origin;
    private int lanes;

    /** Times are written in microseconds since the origin. */
    TraceWriter(OutputStream out, String title, long origin) throws IOException {
        this.origin = origin;
        json = new ObjectMapper()
                .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .createGenerator(out);
        json.writeStartObject();
        json.writeStringField("displayTimeUnit", "ms");
        json.writeArrayFieldStart("traceEvents");
        describe(0, "process_name", Map.of("name", title));
    }

    /** Adds a lane below the others, and gives its number. */
    int lane(String name) {
        lanes++;
        describe(lanes, "thread_name", Map.of("name", name));
        describe(lanes, "thread_sort_index", Map.of("sort_index", lanes));
        return lanes;
    }

    /** Slices of one lane must nest, or not overlap. */
    void slice(int lane, String category, String name, Span span, Map<String, ?> details) {
        write("X", lane, category, name, span, details);
    }

    void begin(int lane, String category, String name, long time) {
        write("B", lane, category, name, new Span(time, time), Map.of());
    }

    void end(int lane, String category, String name, long time) {
        write("E", lane, category, name, new Span(time, time), Map.of());
    }

    void counter(String name, long time, Map<String, Long> values) {
        write("C", 0, "memory", name, new Span(time, time), values);
    }

    @Override
    public void close() throws IOException {
        json.writeEndArray();
        json.writeEndObject();
        json.close();
    }

    private void describe(int lane, String name, Map<String, ?> values) {
        write("M", lane, "__metadata", name, new Span(origin, origin), values);
    }

    private void write(String phase, int lane, String category, String name, Span span, Map<String, ?> details) {
        long start = Math.max(origin, span.start());
        try {
            json.writeStartObject();
            json.writeStringField("ph", phase);
            json.writeNumberField("pid", 1);
            json.writeNumberField("tid", lane);
            json.writeStringField("cat", category);
            json.writeStringField("name", name);
            json.writeNumberField("ts", micros(start - origin));
            if (phase.equals("X")) {
                json.writeNumberField("dur", micros(Math.max(0, span.end() - start)));
            }
            if (!details.isEmpty()) {
                json.writePOJOField("args", details);
            }
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private static BigDecimal micros(long nanos) {
        return BigDecimal.valueOf(nanos, 3);
    }
}
