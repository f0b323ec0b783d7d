package quiver.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import quiver.harness.command.Commands;
import quiver.harness.command.GateCommand;
import quiver.harness.command.HistoryCommand;
import quiver.harness.command.ResultsCommand;

/** The entry point. Every failure ends as one message on standard error and exit status 2. */
@Command(name = "quiver", description = "Runs and measures Quiver, a data-oriented ECS runtime for tile games.")
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            PlayCommand.class,
            ProfileCommand.class,
            MapCommand.class,
            SaveCommand.class,
            BenchCommand.class,
            GateCommand.class,
            HistoryCommand.class,
            ResultsCommand.class);

    private Main() {}

    public static void main(String[] args) {
        System.exit(commandLine(neededFor(args)).execute(args));
    }

    static CommandLine commandLine() {
        return commandLine(COMMANDS);
    }

    private static CommandLine commandLine(List<Class<?>> commands) {
        CommandLine commandLine = Commands.of(new Main(), commands);
        Installation.find().ifPresent(installation -> commandLine.setDefaultValueProvider(installation::defaultOf));
        CommandLine bench = commandLine.getSubcommands().get("bench");
        if (bench != null) {
            bench.setUnmatchedOptionsArePositionalParams(true);
        }
        return commandLine;
    }

    /** Picocli is slow to read a command's options, so it is given the named command alone. */
    private static List<Class<?>> neededFor(String[] args) {
        for (Class<?> command : COMMANDS) {
            if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }
}
