package quiver.harness.command;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point for a project that has the harness and nothing else of Quiver. It ends the JVM. */
@Command(name = "harness", description = "Gates JMH benchmarks, and reads JMH results and JFR recordings.")
public final class Harness {
    private Harness() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return Commands.of(
                new Harness(),
                List.of(GateCommand.class, HistoryCommand.class, ResultsCommand.class, RecordingCommand.class));
    }
}
