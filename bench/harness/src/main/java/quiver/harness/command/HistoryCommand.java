package quiver.harness.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.harness.history.History;
import quiver.harness.history.HistoryReport;
import quiver.harness.history.Series;
import quiver.harness.text.Text;

/** Turns stored gate reports into trends. */
@Command(
        name = "history",
        sortOptions = false,
        description = "Chain gate reports into trends, and find the steps and drifts in them.")
@SuppressWarnings("NullAway.Init")
public final class HistoryCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "DIR",
            description = "Folders with gate.json files at any depth, or such files.")
    List<Path> reports;

    @Option(names = "--out", paramLabel = "DIR", description = "Gets index.html (default: ${DEFAULT-VALUE}).")
    Path out = Path.of("target", "history");

    @Option(
            names = "--limit",
            paramLabel = "PERCENT",
            description = "Exit 1 if a benchmark has surely slowed by more than this over the whole history.")
    double limit = Double.POSITIVE_INFINITY;

    @Mixin
    Output output;

    @Override
    public Integer call() throws IOException {
        if (!(limit >= 0)) {
            throw new IllegalArgumentException("The limit must be 0 or more percent.");
        }
        History history = History.read(reports);
        HistoryReport report = new HistoryReport(history);
        Path page = report.writeTo(out);
        output.print(report.toJson(), text -> text.print(report.toText()));
        output.err().println("Wrote " + page);
        List<Series> over = history.benchmarks().stream()
                .filter(series ->
                        series.trend().flagged() && series.trend().last().low() > limit)
                .toList();
        over.forEach(series -> output.err().println(Text.printable(series.id() + " is over the limit.")));
        return over.isEmpty() ? 0 : Commands.REGRESSED;
    }
}
