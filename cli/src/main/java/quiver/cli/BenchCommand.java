package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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
        String suites = System.getProperty("quiver.suites");
        if (suites == null) {
            throw new IllegalStateException("The suites' jar is not known. Start this command with ./quiver.");
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-cp", suites, "quiver.bench.SuiteRunner"));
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
        return process.waitFor() == 0 ? 0 : Main.BAD_INPUT;
    }
}
