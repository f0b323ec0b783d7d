package quiver.cli;

import picocli.CommandLine.Command;

@Command(
        name = "map",
        description = "Inspect map files.",
        subcommands = {
            MapInfoCommand.class,
            MapFovCommand.class,
            MapPathCommand.class,
        })
final class MapCommand {}
