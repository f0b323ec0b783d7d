package quiver.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.harness.command.Commands;
import quiver.harness.gate.Side;

/** Starts the suites as a process of their own, which keeps the peers off this command's class path. */
@Command(name = "bench", description = "Run the JMH suites.")
final class BenchCommand implements Callable<Integer> {
    @Option(names = "--peers", description = "Run the peers beside Quiver and compare with the fastest.")
    boolean peers;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Parameters(paramLabel = "REGEX|JMH-OPTION", description = "Which benchmarks to run, and options for JMH.")
    List<String> jmhArguments = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        String suites = Installation.find()
                .orElseThrow(
                        () -> new IllegalStateException("The suites are not found. Start quiver with its launcher."))
                .suitesClassPath();
        List<String> command = new ArrayList<>(List.of(Side.java(), "-cp", suites, "quiver.bench.SuiteRunner"));
        command.addAll(jmhArguments);
        if (peers) {
            command.add("--peers");
        }
        if (json) {
            command.add("--json");
        }
        Process process = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }));
        return process.waitFor() == 0 ? 0 : Commands.BAD_INPUT;
    }
}
