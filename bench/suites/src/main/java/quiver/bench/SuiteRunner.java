package quiver.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The process behind {@code quiver bench}: JMH's log goes to standard error, the comparison to standard output. */
public final class SuiteRunner {
    private static final int BAD_INPUT = 2;
    private static final String ALL_BUT_QUIVER = "\\.(?!" + Comparison.QUIVER + ")[^.]*$";

    private SuiteRunner() {}

    public static void main(String[] args) throws IOException {
        List<String> jmhArguments = new ArrayList<>(List.of(args));
        boolean peers = jmhArguments.removeIf("--peers"::equals);
        boolean json = jmhArguments.removeIf("--json"::equals);
        try {
            run(new CommandLineOptions(jmhArguments.toArray(String[]::new)), peers, json);
        } catch (NoBenchmarksException e) {
            fail("No benchmark matches. List them with: quiver bench -l");
        } catch (CommandLineOptionException | RunnerException | IllegalArgumentException e) {
            fail(rootCauseOf(e).getMessage());
        }
    }

    private static void run(CommandLineOptions given, boolean peers, boolean json) throws IOException, RunnerException {
        if (given.shouldHelp()) {
            given.showHelp();
            return;
        }
        if (given.shouldListProfilers()) {
            given.listProfilers();
            return;
        }
        if (given.shouldListResultFormats()) {
            given.listResultFormats();
            return;
        }
        ChainedOptionsBuilder options = new OptionsBuilder().parent(given).shouldFailOnError(true);
        if (!peers) {
            options.exclude(ALL_BUT_QUIVER);
        }
        if (!Files.isDirectory(CorpusFiles.folder())) {
            System.err.println(
                    "Leaving out the Corpus benchmarks: set QUIVER_CORPUS to a folder that holds movingai/.");
            options.exclude("\\.Corpus");
        }
        if (given.shouldList() || given.shouldListWithParams()) {
            new Runner(options.build()).listWithParams(given);
            return;
        }
        if (given.getBenchModes().stream().anyMatch(mode -> mode == Mode.Throughput || mode == Mode.All)) {
            throw new IllegalArgumentException("Times are compared, so -bm must be avgt, sample or ss.");
        }
        Runner runner = new Runner(
                options.timeUnit(TimeUnit.NANOSECONDS).build(),
                OutputFormatFactory.createFormatInstance(
                        System.err, given.verbosity().orElse(VerboseMode.NORMAL)));
        List<Comparison> rows =
                Comparison.of(runner.run().stream().map(Comparison.Score::of).toList());
        if (json) {
            System.out.println(
                    new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(Map.of("rows", rows)));
        } else {
            printTable(rows);
        }
    }

    // JMH hands on a benchmark's own failure as a suppressed exception.
    private static Throwable rootCauseOf(Throwable error) {
        Throwable inner = error.getSuppressed().length > 0 ? error.getSuppressed()[0] : error.getCause();
        return inner == null ? error : rootCauseOf(inner);
    }

    private static void printTable(List<Comparison> rows) {
        String layout = "%-10s %-56s %14s %14s %8s %14s  %s%n";
        System.out.printf(layout, "Suite", "Work", "Quiver ns", "Peer ns", "Speedup", "Bare ns", "Fastest peer");
        for (Comparison row : rows) {
            String work = row.params().entrySet().stream()
                    .map(param -> param.getKey().equals("work") ? param.getValue() : param.toString())
                    .collect(Collectors.joining(" "));
            System.out.printf(
                    layout,
                    row.suite(),
                    work,
                    number("%,.1f", row.quiverNanos()),
                    number("%,.1f", row.peerNanos()),
                    number("%.2fx", row.speedup()),
                    number("%,.1f", row.limitNanos()),
                    Objects.requireNonNullElse(row.peer(), "-"));
        }
    }

    private static String number(String format, @Nullable Double value) {
        return value == null ? "-" : String.format(Locale.ROOT, format, value);
    }

    private static void fail(@Nullable String message) {
        System.err.println("quiver: " + message);
        System.exit(BAD_INPUT);
    }
}
