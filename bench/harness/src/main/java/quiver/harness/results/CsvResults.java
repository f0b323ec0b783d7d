package quiver.harness.results;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads {@code -rf csv} and {@code -rf scsv}, in which each secondary result is a row of its own. */
final class CsvResults {
    private static final Pattern HEADER =
            Pattern.compile("(?im)^(?=.*\\bscore\\b).*?\\b(?:benchmark|mode)\"? *([,;\\t|])");

    private final Tally tally = new Tally();
    private final ResultRows results = new ResultRows(tally);
    private @Nullable CsvColumns columns;

    private CsvResults() {}

    /** The separator, if this start of a file holds JMH's header. */
    static Optional<String> separatorIn(String head) {
        return HEADER.matcher(head).results().map(header -> header.group(1)).findFirst();
    }

    static ResultFile read(Path file, Reader text, String separator) throws IOException {
        EndWatcher watched = new EndWatcher(text);
        RowWatcher bounded = new RowWatcher(watched);
        CSVParser parser = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setIgnoreEmptyLines(false)
                .get()
                .parse(bounded);
        CsvResults rows = new CsvResults();
        long rowStart = 1;
        try (parser) {
            for (CSVRecord row : parser) {
                rows.accept(row.toList());
                bounded.startRow();
                rowStart = parser.getCurrentLineNumber() + 1;
            }
        } catch (RowWatcher.EndlessRow e) {
            throw new Malformed(file, rowStart, e);
        } catch (IllegalArgumentException e) {
            throw new Malformed(file, parser.getCurrentLineNumber(), e);
        } catch (UncheckedIOException e) {
            String problem = watched.ended()
                    ? "a quote in this row is not closed; the file may be truncated"
                    : "a quote in this row is misplaced, or is not closed";
            throw new Malformed(file, rowStart, problem, e);
        }
        boolean closed = "\r\n\"".indexOf(watched.last()) >= 0;
        List<String> warnings = closed
                ? List.of()
                : List.of(file + ": the last line has no line end, so its last value may be cut short.");
        return new ResultFile(rows.results.results(), Set.of(), warnings);
    }

    private void accept(List<String> row) {
        if (CsvColumns.isHeader(row)) {
            columns = new CsvColumns(row);
            tally.addDetail(0);
        } else if (columns != null && !row.stream().allMatch(String::isBlank)) {
            add(columns, row);
        } else {
            tally.addDetail(0);
        }
    }

    private void add(CsvColumns header, List<String> row) {
        header.checkWidth(row);
        results.add(header.name(row), name -> header.id(name, row), header.score(row));
    }
}
