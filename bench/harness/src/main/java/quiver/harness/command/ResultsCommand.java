package quiver.harness.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.harness.results.Advice;
import quiver.harness.results.ResultFile;
import quiver.harness.results.ResultJson;
import quiver.harness.results.ResultSheets;
import quiver.harness.text.Sheet;

/** Prints one JMH result file, or two side by side. */
@Command(
        name = "results",
        description = "Show JMH results (JSON, CSV, SCSV or console output) or a gate.json, or compare two as advice.")
@SuppressWarnings("NullAway.Init")
public final class ResultsCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "FILE", description = "The results, or the earlier of two.")
    Path first;

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "The later results.")
    @Nullable
    Path second;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), markdown or html.")
    String format = "text";

    @Option(
            names = "--secondary",
            description = "Also show one file's percentiles, group members and profiler figures.")
    boolean secondary;

    @Mixin
    Output output;

    @Override
    public Integer call() throws IOException {
        Function<Sheet, String> layout = switch (format.toLowerCase(Locale.ROOT)) {
            case "text" -> Sheet::toText;
            case "markdown" -> Sheet::toMarkdown;
            case "html" -> Sheet::toHtml;
            default ->
                throw new IllegalArgumentException("--format must be text, markdown or html. For JSON use --json.");
        };
        ResultFile results = read(first);
        if (second == null) {
            output.print(ResultJson.of(results), out -> out.print(layout.apply(ResultSheets.of(results, secondary))));
        } else {
            Advice advice = Advice.compare(results, read(second));
            output.print(ResultJson.of(advice), out -> out.print(layout.apply(ResultSheets.of(advice))));
        }
        return 0;
    }

    private ResultFile read(Path file) throws IOException {
        ResultFile results = ResultFile.read(file);
        results.warnings().forEach(warning -> Commands.tell(output.commandLine(), warning));
        return results;
    }
}
