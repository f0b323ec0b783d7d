package quiver.cli;

import picocli.CommandLine.Command;

@Command(
        name = "map",
        description = "Inspect and generate map files.",
        subcommands = {
            MapInfoCommand.class,
            MapFovCommand.class,
            MapPathCommand.class,
            MapCrowdCommand.class,
            MapGenerateCommand.class,
        })
final class MapCommand {}
