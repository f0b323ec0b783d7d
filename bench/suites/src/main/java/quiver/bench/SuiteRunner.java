package quiver.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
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

    private final List<String> jmhArguments;
    private final boolean peers;
    private final boolean json;
    private final boolean markdown;
    private final List<Path> saved;
    private final List<Path> charts;

    /** The command has checked its own options, and what they leave is for JMH. */
    private SuiteRunner(String[] args) {
        jmhArguments = new ArrayList<>(List.of(args));
        peers = jmhArguments.removeIf("--peers"::equals);
        json = jmhArguments.removeIf("--json"::equals);
        markdown = jmhArguments.removeIf("--markdown"::equals);
        saved = takePaths("--from=");
        charts = takePaths("--svg=");
    }

    public static void main(String[] args) {
        try {
            new SuiteRunner(args).run();
        } catch (NoBenchmarksException e) {
            fail("No benchmark matches. List them with: quiver bench -l");
        } catch (IOException e) {
            fail(e.getMessage());
        } catch (CommandLineOptionException | RunnerException | IllegalArgumentException e) {
            fail(rootCauseOf(e).getMessage());
        }
    }

    private List<Path> takePaths(String option) {
        List<String> given =
                jmhArguments.stream().filter(word -> word.startsWith(option)).toList();
        jmhArguments.removeAll(given);
        return given.stream()
                .map(word -> Path.of(word.substring(option.length())))
                .toList();
    }

    private void run() throws IOException, RunnerException, CommandLineOptionException {
        if (!saved.isEmpty()) {
            publish(SavedRows.read(saved));
            return;
        }
        CommandLineOptions given = new CommandLineOptions(jmhArguments.toArray(String[]::new));
        if (given.shouldHelp()) {
            given.showHelp();
        } else if (given.shouldListProfilers()) {
            given.listProfilers();
        } else if (given.shouldListResultFormats()) {
            given.listResultFormats();
        } else if (given.shouldList()) {
            new Runner(given).list();
        } else if (given.shouldListWithParams()) {
            new Runner(given).listWithParams(given);
        } else {
            publish(measure(given));
        }
    }

    private ChainedOptionsBuilder selection(CommandLineOptions given) {
        ChainedOptionsBuilder options = new OptionsBuilder().parent(given).shouldFailOnError(true);
        if (!peers) {
            options.exclude(ALL_BUT_QUIVER);
        }
        if (!Files.isDirectory(CorpusFiles.folder())) {
            System.err.println(
                    "Leaving out the Corpus benchmarks: set QUIVER_CORPUS to a folder that holds movingai/.");
            options.exclude("\\.Corpus");
        }
        return options;
    }

    private List<Comparison> measure(CommandLineOptions given) throws RunnerException {
        if (given.getBenchModes().stream().anyMatch(mode -> mode == Mode.Throughput || mode == Mode.All)) {
            throw new IllegalArgumentException("Times are compared, so -bm must be avgt, sample or ss.");
        }
        Runner runner = new Runner(
                selection(given).timeUnit(TimeUnit.NANOSECONDS).build(),
                OutputFormatFactory.createFormatInstance(
                        System.err, given.verbosity().orElse(VerboseMode.NORMAL)));
        return Comparison.of(runner.run().stream().map(Comparison.Score::of).toList());
    }

    private void publish(List<Comparison> rows) throws IOException {
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        if (json) {
            out.println(new SavedRows(rows).toJson());
        } else {
            out.print(markdown ? Tables.markdown(rows) : Tables.text(rows));
        }
        for (Path chart : charts) {
            Files.writeString(chart, SpeedupChart.of(rows));
        }
    }

    // JMH hands on a benchmark's own failure as a suppressed exception.
    private static Throwable rootCauseOf(Throwable error) {
        Throwable inner = error.getSuppressed().length > 0 ? error.getSuppressed()[0] : error.getCause();
        return inner == null ? error : rootCauseOf(inner);
    }

    private static void fail(@Nullable String message) {
        System.err.println("quiver: " + message);
        System.exit(BAD_INPUT);
    }
}
