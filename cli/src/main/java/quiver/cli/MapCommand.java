package quiver.cli;

import picocli.CommandLine.Command;

@Command(
        name = "map",
        description = "Inspect map files.",
        subcommands = {
            MapInfoCommand.class,
            MapPathCommand.class,
        })
final class MapCommand {}
