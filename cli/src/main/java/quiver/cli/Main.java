package quiver.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point. Every failure ends as one message on standard error and exit status 2. */
@Command(
        name = "quiver",
        description = "Runs and measures Quiver, a data-oriented ECS runtime for tile games.",
        subcommands = {
            RunCommand.class,
            PlayCommand.class,
            ProfileCommand.class,
            MapCommand.class,
            BenchCommand.class,
            GateCommand.class,
            ResultsCommand.class
        })
public final class Main {
    static final int BAD_INPUT = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        CommandLine commandLine = commandLine().setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
        System.exit(commandLine.execute(args));
    }

    static CommandLine commandLine() {
        CommandLine commandLine = new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((error, args) -> reportUsage(error))
                .setExecutionExceptionHandler((error, command, parsed) -> report(command, describe(error)))
                .setExecutionStrategy(Main::runWithinHeap);
        Objects.requireNonNull(commandLine.getSubcommands().get("bench")).setUnmatchedOptionsArePositionalParams(true);
        return commandLine;
    }

    private static int runWithinHeap(CommandLine.ParseResult parsed) {
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (OutOfMemoryError e) {
            return report(
                    parsed.commandSpec().commandLine(), "Out of memory. Raise the heap, as in QUIVER_OPTS=-Xmx4g.");
        } catch (LinkageError | VirtualMachineError | AssertionError e) {
            // Left uncaught it would exit with 1, which means a regression.
            return report(parsed.commandSpec().commandLine(), e.toString());
        }
    }

    private static int reportUsage(ParameterException error) {
        CommandLine command = error.getCommandLine();
        return report(
                command,
                error.getMessage() + " (see " + command.getCommandSpec().qualifiedName() + " --help)");
    }

    private static String describe(Exception error) {
        if (error instanceof NoSuchFileException missing) {
            return missing.getFile() + ": no such file.";
        }
        if (error instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied.";
        }
        return Objects.requireNonNullElse(error.getMessage(), error.toString());
    }

    private static int report(CommandLine command, String message) {
        command.getErr().println("quiver: " + message);
        command.getErr().flush();
        return BAD_INPUT;
    }
}
