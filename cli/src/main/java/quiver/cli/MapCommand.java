package quiver.cli;

import picocli.CommandLine.Command;

@Command(
        name = "map",
        description = "Inspect map files.",
        subcommands = {
            MapInfoCommand.class,
        })
final class MapCommand {}
