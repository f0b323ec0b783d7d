package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.harness.command.Commands;
import quiver.harness.gate.Side;

/** Starts the suites as a process of their own, which keeps the peers off this command's class path. */
@Command(name = "bench", sortOptions = false, description = "Run the JMH suites.")
final class BenchCommand implements Callable<Integer> {
    @Option(names = "--peers", description = "Run the peers beside Quiver and compare with the fastest.")
    boolean peers;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Option(names = "--markdown", description = "Print a Markdown table for each suite.")
    boolean markdown;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also write a chart of the speedups.")
    @Nullable
    Path chart;

    @Option(
            names = "--from",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Measure nothing, and join these saved outputs of --json.")
    List<Path> saved = new ArrayList<>();

    @Parameters(paramLabel = "REGEX|JMH-OPTION", description = "Which benchmarks to run, and options for JMH.")
    List<String> jmhArguments = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        check();
        Installation installation = Installation.find()
                .orElseThrow(
                        () -> new IllegalStateException("The suites are not found. Start quiver with its launcher."));
        List<String> command = new ArrayList<>(List.of(
                Side.java(),
                "@" + installation.jvmArguments(),
                "-cp",
                installation.suitesClassPath(),
                "quiver.bench.SuiteRunner"));
        command.addAll(arguments());
        Process process = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }));
        return process.waitFor() == 0 ? 0 : Commands.BAD_INPUT;
    }

    private void check() throws IOException {
        if (json && markdown) {
            throw new IllegalArgumentException("Give --json or --markdown, not both.");
        }
        if (!saved.isEmpty() && !jmhArguments.isEmpty()) {
            throw new IllegalArgumentException(
                    "--from measures nothing, so it does not take '" + jmhArguments.get(0) + "'.");
        }
        if (chart != null && !peers && saved.isEmpty()) {
            throw new IllegalArgumentException("A chart of speedups needs --peers, or --from.");
        }
        OutputFiles files = new OutputFiles();
        saved.forEach(file -> files.reads("--from " + file, file));
        files.writes("--svg", chart);
    }

    private List<String> arguments() {
        List<String> arguments = new ArrayList<>(jmhArguments);
        saved.forEach(file -> arguments.add("--from=" + file));
        if (chart != null) {
            arguments.add("--svg=" + chart);
        }
        if (peers) {
            arguments.add("--peers");
        }
        if (json || markdown) {
            arguments.add(json ? "--json" : "--markdown");
        }
        return arguments;
    }
}
