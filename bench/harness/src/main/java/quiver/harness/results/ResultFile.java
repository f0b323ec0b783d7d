package quiver.harness.results;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/**
 * The contents of a JMH result file. Reading takes one pass and keeps no raw samples. Immutable.
 *
 * @param results the primary results in the file's order, duplicates included
 * @param jvms the JVMs that the file names; CSV and early JSON name none
 * @param warnings doubts that did not stop the reading
 */
public record ResultFile(List<Result> results, Set<String> jvms, List<String> warnings) {
    private static final int HEAD_LENGTH = 4096;

    public ResultFile {
        results = List.copyOf(results);
        jvms = Set.copyOf(jvms);
        warnings = List.copyOf(warnings);
    }

    /**
     * Reads JSON, CSV or SCSV, told apart by content.
     *
     * @throws IOException naming the file, the line and the cause, if the file is empty, cut short or not JMH's
     */
    public static ResultFile read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder. Name a result file.");
        }
        try (BOMInputStream bytes = BOMInputStream.builder()
                        .setInputStream(Files.newInputStream(file))
                        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                        .get();
                Reader text = new BufferedReader(
                        new InputStreamReader(bytes, Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8")))) {
            ResultFile contents = parse(file, text);
            if (contents.results.isEmpty()) {
                throw new IOException(
                        file + ": the file holds no results. JMH leaves out benchmarks that crash, so see its log.");
            }
            return contents;
        }
    }

    private static ResultFile parse(Path file, Reader text) throws IOException {
        char[] start = new char[HEAD_LENGTH];
        text.mark(HEAD_LENGTH + 1);
        String head = new String(start, 0, IOUtils.read(text, start)).strip();
        text.reset();
        if (head.isEmpty()) {
            throw new IOException(file + ": the file is empty. JMH fills it only when the whole run has ended.");
        }
        if (head.startsWith("[") || head.startsWith("{")) {
            return JsonResults.read(file, text);
        }
        String separator = CsvResults.separatorIn(head)
                .orElseThrow(
                        () -> new IOException(file + ": not a JMH result file. Write one with -rf json, csv or scsv."));
        return CsvResults.read(file, text, separator);
    }
}
