package quiver.bench;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The JSON that {@code bench --json} prints, and that {@code bench --from} reads. */
record SavedRows(List<Comparison> rows) {
    /** Room for over ten thousand rows. */
    private static final int MAX_BYTES = 8 << 20;

    SavedRows {
        rows = List.copyOf(rows);
    }

    /** Joins files. A work that was measured again keeps its place, and takes the figures of the later file. */
    static List<Comparison> read(List<Path> files) throws IOException {
        Map<List<Object>, Comparison> rows = new LinkedHashMap<>();
        for (Path file : files) {
            read(file).rows.forEach(row -> rows.put(List.of(row.suite(), row.params()), row));
        }
        return List.copyOf(rows.values());
    }

    String toJson() throws IOException {
        return new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(this);
    }

    private static SavedRows read(Path file) throws IOException {
        String refusal = file + " is not what `quiver bench --json` prints.";
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException(refusal + " That is at most " + (MAX_BYTES >> 20) + " MiB.");
        }
        try {
            SavedRows saved = new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readValue(file.toFile(), SavedRows.class);
            if (saved == null) {
                throw new IOException(refusal);
            }
            return saved;
        } catch (JacksonException e) {
            throw new IOException(refusal, e);
        }
    }
}
