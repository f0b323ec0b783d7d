package quiver.harness.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.harness.gate.Failure;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Gate;
import quiver.harness.gate.Selection;
import quiver.harness.gate.Shard;
import quiver.harness.gate.Workspace;
import quiver.harness.report.GateReport;
import quiver.harness.report.GateRun;
import quiver.harness.text.Text;

/** Runs the gate, and answers with its exit status: 1 for a regression, and 3 if a strict gate is inconclusive. */
@Command(
        name = "gate",
        sortOptions = false,
        subcommands = {
            GateMergeCommand.class,
            GateCommentCommand.class,
            GateBisectCommand.class,
            GateCalibrateCommand.class
        },
        description = "Decide whether a JMH jar or a project is slower than a base.")
@SuppressWarnings("NullAway.Init")
public final class GateCommand implements Callable<Integer> {
    @Mixin
    GateSides sides;

    @Mixin
    GateSelection selection;

    @Option(names = "--shard", paramLabel = "I/N", description = "Run the Ith of N parts of the suite, counted from 1.")
    String shard = "1/1";

    @Option(names = "--strict", description = "Exit 3 if a benchmark is inconclusive.")
    boolean strict;

    @Option(names = "--out", paramLabel = "DIR", description = "Where the reports go (default: ${DEFAULT-VALUE}).")
    Path out = Path.of("target", "gate");

    @Mixin
    GateTuning tuning;

    @Mixin
    Output output;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = output.err();
        GateReport.prepare(out);
        Gate gate = new Gate(tuning.rules(), tuning.schedule(), err::println);
        Selection selected = selection.of(Shard.parse(shard));
        GateRun run;
        try (Workspace workspace = new Workspace()) {
            GateSides.Sides built = sides.build(workspace, err::println);
            Findings findings = gate.run(built.base(), built.candidate(), selected, built.policy(), workspace);
            run = new GateRun(
                    findings,
                    strict,
                    built.provenance(),
                    built.policy(),
                    built.notes(),
                    selection.inWords(),
                    built.fingerprint(),
                    selected.shard(),
                    List.of());
        }
        return conclude(run, out, output);
    }

    /** Prints and writes the reports, and gives the exit status. */
    static int conclude(GateRun run, Path out, Output output) throws IOException {
        GateReport report = new GateReport(run);
        output.print(report.toJson(), text -> text.print(report.toText()));
        report.writeTo(out);
        output.err().println("Reports are in " + out);
        return switch (run.outcome()) {
            case PASSED -> 0;
            case REGRESSED -> Commands.REGRESSED;
            case INCONCLUSIVE -> Commands.INCONCLUSIVE;
            case BROKEN ->
                throw new IOException(run.missing()
                        .orElseGet(() -> describe(run.findings().failures().get(0))));
        };
    }

    private static String describe(Failure failure) {
        return Text.printable(failure.id() + " " + failure.kind().label() + ". " + failure.message());
    }
}
