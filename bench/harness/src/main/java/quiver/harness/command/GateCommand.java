package quiver.harness.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.harness.gate.Failure;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Gate;
import quiver.harness.gate.Selection;
import quiver.harness.gate.Shard;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;
import quiver.harness.report.GateReport;
import quiver.harness.text.Text;

/** Runs the gate, and answers with its exit status: 1 for a regression, and 3 if a strict gate is inconclusive. */
@Command(
        name = "gate",
        sortOptions = false,
        subcommands = GateCalibrateCommand.class,
        description = "Decide whether a JMH jar or a project is slower than a base.")
@SuppressWarnings("NullAway.Init")
public final class GateCommand implements Callable<Integer> {
    private static final int REGRESSED = 1;
    private static final int INCONCLUSIVE = 3;

    @Mixin
    GateSides sides;

    @Mixin
    GateJvms jvms;

    @Parameters(paramLabel = "REGEX", description = "Which benchmarks to gate (default: all).")
    List<Pattern> includes = new ArrayList<>();

    @Option(
            names = {"-e", "--exclude"},
            paramLabel = "REGEX",
            description = "Benchmarks to leave out.")
    List<Pattern> excludes = new ArrayList<>();

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=A,B",
            description = "Values that replace a param's own.")
    List<String> params = new ArrayList<>();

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
        Selection selection = new Selection(includes, excludes, paramValues(), Shard.parse(shard));
        return conclude(compare(gate, selection, err));
    }

    private Findings compare(Gate gate, Selection selection, PrintWriter err) throws IOException {
        try (Workspace workspace = new Workspace()) {
            boolean oneJar = sides.base == null && jvms.given();
            Side base = oneJar ? sides.candidate(workspace, err::println) : sides.base(workspace, err::println);
            Side candidate = oneJar ? base : sides.candidate(workspace, err::println);
            return gate.run(jvms.base(base), jvms.candidate(candidate), selection, workspace);
        }
    }

    /** Prints and writes the reports, and gives the exit status. */
    int conclude(Findings findings) throws IOException {
        GateReport report = new GateReport(findings, strict);
        output.print(report.toJson(), text -> text.print(report.toText()));
        report.writeTo(out);
        output.err().println("Reports are in " + out);
        return switch (findings.outcome(strict)) {
            case PASSED -> 0;
            case REGRESSED -> REGRESSED;
            case INCONCLUSIVE -> INCONCLUSIVE;
            case BROKEN -> {
                Failure first = findings.failures().get(0);
                throw new IOException(
                        Text.printable(first.id() + " " + first.kind().label() + ". " + first.message()));
            }
        };
    }

    private Map<String, List<String>> paramValues() {
        Map<String, List<String>> values = new HashMap<>();
        for (String param : params) {
            String[] parts = param.split("=", 2);
            if (parts.length < 2) {
                throw new IllegalArgumentException("A param is written NAME=A,B, not '" + param + "'.");
            }
            values.computeIfAbsent(parts[0], name -> new ArrayList<>()).addAll(List.of(parts[1].split(",", -1)));
        }
        return values;
    }
}
