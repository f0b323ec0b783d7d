package quiver.cli;

import picocli.CommandLine.Command;

@Command(
        name = "save",
        description = "Print and compare the save files of any game.",
        subcommands = {SaveShowCommand.class, SaveDiffCommand.class})
final class SaveCommand {}
