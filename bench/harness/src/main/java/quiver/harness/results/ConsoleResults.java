package quiver.harness.results;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the table that JMH prints at the end of a run, alone or within a log. A log adds full names and threads. */
final class ConsoleResults {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*+m");
    private static final Pattern THREADS = Pattern.compile("# Threads: (\\d{1,6}) thread");
    private static final Pattern BENCHMARK = Pattern.compile("# Benchmark: (\\S+)");
    private static final Pattern JVM = Pattern.compile("# VM version: JDK ([^,]++), ([^,]++),");

    private final Tally tally = new Tally();
    private final ResultRows rows = new ResultRows(tally);
    private final Set<String> jvms = new HashSet<>();
    private ShortNames announced = new ShortNames();
    private int threads = 1;
    private boolean sawTable;
    private boolean sawRun;
    private boolean abbreviated;
    private boolean approximate;
    private @Nullable ConsoleColumns columns;

    private ConsoleResults() {}

    static ResultFile read(Path file, Reader text) throws IOException {
        RowWatcher bounded = new RowWatcher(text);
        BufferedReader lines = new BufferedReader(bounded);
        ConsoleResults log = new ConsoleResults();
        long number = 1;
        try {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                log.accept(COLOUR.matcher(line).replaceAll(""));
                bounded.startRow();
                number++;
            }
        } catch (RowWatcher.EndlessRow e) {
            throw new Malformed(
                    file,
                    number,
                    "not a JMH result file: a line can be at most " + Tally.MAX_LENGTH + " characters",
                    e);
        } catch (IllegalArgumentException e) {
            throw new Malformed(file, number, e);
        }
        if (!log.sawTable) {
            throw new IOException(
                    file
                            + (log.sawRun
                                    ? ": this log of JMH ends before its table of results."
                                    : ": not a JMH result file. Write one with -rf json, csv or scsv, or save the table that JMH prints."));
        }
        List<String> warnings = log.approximate
                ? List.of(file
                        + ": JMH printed only the magnitude of a score. Run it with a smaller unit, as with -tu ns.")
                : List.of();
        return new ResultFile(log.rows.results(), log.jvms, warnings, log.abbreviated);
    }

    private void accept(String line) {
        Optional<ConsoleColumns> header = ConsoleColumns.of(line);
        if (header.isPresent()) {
            columns = header.get();
            sawTable = true;
        } else if (line.contains("# ") && readsAsAnnouncement(line)) {
            sawRun = true;
        } else if (columns != null && !columns.isBlank(line)) {
            columns.row(line).ifPresent(this::add);
        }
    }

    private void add(ConsoleColumns.Row row) {
        abbreviated |= !sawRun;
        approximate |= row.approximate() && !row.label().contains(":");
        rows.add(row.label(), name -> announced.complete(row.id(name)), row.score());
    }

    /** Before each benchmark JMH prints the JVM, then the threads, then the full name. */
    private boolean readsAsAnnouncement(String line) {
        Matcher jvm = JVM.matcher(line);
        Matcher count = THREADS.matcher(line);
        Matcher benchmark = BENCHMARK.matcher(line);
        if (jvm.find()) {
            tally.addDetail(jvms.add(jvm.group(2) + " " + jvm.group(1)) ? line.length() : 0);
        } else if (count.find()) {
            threads = Numbers.threads(count.group(1));
        } else if (benchmark.find()) {
            if (columns != null) {
                // Another run follows the last table, and may use other threads.
                announced = new ShortNames();
                columns = null;
            }
            tally.addDetail(benchmark.group(1).length());
            announced.add(benchmark.group(1), threads);
        } else {
            return false;
        }
        return true;
    }
}
