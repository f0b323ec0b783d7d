package quiver.harness.results;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import quiver.harness.text.TextFiles;

/**
 * The contents of a JMH result file. Reading takes one pass and keeps no raw samples. Immutable.
 *
 * @param results the primary results in the file's order, duplicates included
 * @param jvms the JVMs that the file names; CSV and early JSON name none
 * @param warnings doubts that did not stop the reading
 * @param abbreviated whether names are cut short and threads unknown, as in a console table without its log
 */
public record ResultFile(List<Result> results, Set<String> jvms, List<String> warnings, boolean abbreviated) {
    private static final int HEAD_LENGTH = 4096;

    /** A log may begin with a bracket too, as in [INFO] or [12:00:01]. */
    private static final Pattern JSON_LIST = Pattern.compile("\\[(?![\\w :.+/-]+\\]:?\\s+[^\\s])");

    public ResultFile {
        results = List.copyOf(results);
        jvms = Set.copyOf(jvms);
        warnings = List.copyOf(warnings);
    }

    public ResultFile(List<Result> results, Set<String> jvms, List<String> warnings) {
        this(results, jvms, warnings, false);
    }

    /**
     * Reads JMH's JSON, CSV, SCSV or console output, or a gate.json, told apart by content.
     *
     * @throws IOException naming the file, the line and the cause, if the file is empty, cut short or not JMH's
     */
    public static ResultFile read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder. Name a result file.");
        }
        try (Reader text = TextFiles.open(file)) {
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
        if (head.startsWith("{")) {
            return GateResults.read(file, text);
        }
        if (JSON_LIST.matcher(head).lookingAt()) {
            return JsonResults.read(file, text);
        }
        Optional<String> separator = CsvResults.separatorIn(head);
        return separator.isPresent() ? CsvResults.read(file, text, separator.get()) : ConsoleResults.read(file, text);
    }

    /** These results under the other file's full names, if they lack their own. */
    ResultFile namedLike(ResultFile other) {
        if (!abbreviated) {
            return this;
        }
        ShortNames names = new ShortNames();
        other.results.forEach(
                result -> names.add(result.id().name(), result.id().threads()));
        List<Result> named = results.stream()
                .map(result -> new Result(names.complete(result.id()), result.score(), result.secondary()))
                .toList();
        return new ResultFile(named, jvms, warnings, true);
    }
}
