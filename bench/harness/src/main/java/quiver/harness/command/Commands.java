package quiver.harness.command;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** What all commands have in common: {@code --help}, and that a failure ends as one message and exit status 2. */
public final class Commands {
    static final int REGRESSED = 1;
    public static final int BAD_INPUT = 2;
    static final int INCONCLUSIVE = 3;

    private Commands() {}

    /** The command line of an annotated command and these subcommands, which are annotated classes. */
    public static CommandLine of(Object command, List<Class<?>> subcommands) {
        CommandLine commandLine = new CommandLine(command);
        commandLine
                .getCommandSpec()
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .scopeType(ScopeType.INHERIT)
                        .description("Show this help.")
                        .build());
        subcommands.forEach(commandLine::addSubcommand);
        return commandLine
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((error, args) -> reportUsage(error))
                .setExecutionExceptionHandler((error, failed, parsed) -> report(failed, describe(error)))
                .setExecutionStrategy(Commands::run);
    }

    /** Prints a message on standard error, under the program's name. */
    static void tell(CommandLine command, String message) {
        command.getErr().println(command.getCommandSpec().root().name() + ": " + message);
        command.getErr().flush();
    }

    /** Options before a subcommand's name go to its parent, which would ignore them. */
    static void refuseOptionsOfParent(CommandLine command) {
        if (!command.getParent().getParseResult().matchedArgs().isEmpty()) {
            throw new IllegalArgumentException("Put the options after '" + command.getCommandName() + "'.");
        }
    }

    private static int run(ParseResult parsed) {
        CommandLine command = parsed.commandSpec().commandLine();
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (OutOfMemoryError e) {
            return report(
                    command,
                    "Out of memory. Give the JVM a larger heap, as with -Xmx4g, which the quiver launcher takes from QUIVER_OPTS.");
        } catch (LinkageError | VirtualMachineError | AssertionError e) {
            // Left uncaught it would exit with 1, which means a regression.
            return report(command, e.toString());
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
        tell(command, message);
        return BAD_INPUT;
    }
}
