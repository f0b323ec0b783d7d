package quiver.harness.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.harness.bisect.Bisection;
import quiver.harness.bisect.Culprit;
import quiver.harness.gate.Gate;
import quiver.harness.gate.Shard;
import quiver.harness.gate.Workspace;
import quiver.harness.git.Commit;
import quiver.harness.report.GateReport;
import quiver.harness.text.Text;

@Command(
        name = "bisect",
        sortOptions = false,
        description = "Find the commit that made a benchmark slower, or made it allocate more.")
@SuppressWarnings("NullAway.Init")
final class GateBisectCommand implements Callable<Integer> {
    @Option(names = "--good", required = true, paramLabel = "REF", description = "A commit from before the regression.")
    String good;

    @Option(
            names = "--bad",
            paramLabel = "REF",
            description = "A later commit that has it (default: ${DEFAULT-VALUE}).")
    String bad = "HEAD";

    @Mixin
    GateSelection selection;

    @Mixin
    GateProject project;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Gets the report on the commit found (default: ${DEFAULT-VALUE}).")
    Path out = Path.of("target", "bisect");

    @Mixin
    GateTuning tuning;

    @Mixin
    Output output;

    private record Skipped(String commit, String cause) {}

    private record Json(
            @Nullable String commit,
            String name,
            Map<String, String> params,
            String measure,
            double change,
            double total,
            boolean confirmed,
            List<String> suspects,
            List<String> merges,
            List<Skipped> skipped) {}

    @Override
    public Integer call() throws IOException {
        Commands.refuseOptionsOfParent(output.commandLine());
        GateReport.prepare(out);
        Gate gate = new Gate(tuning.rules(), tuning.schedule(), output.err()::println);
        Culprit culprit;
        try (Workspace workspace = new Workspace()) {
            culprit = new Bisection(gate, project.open(), project.jvmArgs, workspace)
                    .run(good, bad, selection.of(Shard.WHOLE));
        }
        output.print(json(culprit), text -> describe(culprit, text));
        new GateReport(culprit.evidence()).writeTo(out);
        output.err().println("Reports are in " + out);
        return culprit.commit().isPresent() ? 0 : Commands.INCONCLUSIVE;
    }

    private static Json json(Culprit culprit) {
        return new Json(
                culprit.commit().map(Commit::id).orElse(null),
                culprit.benchmark().name(),
                culprit.benchmark().params(),
                culprit.measure(),
                culprit.change(),
                culprit.total(),
                culprit.confirmed(),
                culprit.suspects().stream().map(Commit::id).toList(),
                culprit.merges().stream().map(Commit::id).toList(),
                culprit.skipped().stream()
                        .map(it -> new Skipped(it.commit().id(), it.cause()))
                        .toList());
    }

    private static void describe(Culprit culprit, PrintWriter text) {
        List<String> lines = new ArrayList<>();
        if (!culprit.confirmed()) {
            lines.add("No commit is shown to have done it alone. Half of the change had built up by:");
        } else if (culprit.suspects().size() > 1) {
            lines.add("One of these commits did it. Only the last could be tested:");
        } else {
            lines.add("This commit did it:");
        }
        culprit.suspects().forEach(commit -> lines.add("  " + commit.label()));
        culprit.merges().forEach(merge -> lines.add("It came in with " + merge.label()));
        lines.add(culprit.benchmark() + ", " + culprit.measure() + ": " + amount(culprit, culprit.change())
                + " here, and " + amount(culprit, culprit.total()) + " from the good commit to the bad one");
        culprit.skipped().forEach(it -> lines.add("Skipped " + it.commit().shortId() + ": " + it.cause()));
        culprit.others().forEach(id -> lines.add("Also regressed, and not followed: " + id));
        lines.stream().map(Text::printable).forEach(text::println);
    }

    private static String amount(Culprit culprit, double change) {
        return culprit.measure().equals("bytes") ? Text.number(change) + " B/op more" : Text.percent(change);
    }
}
