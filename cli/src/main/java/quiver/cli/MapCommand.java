package quiver.cli;

import picocli.CommandLine.Command;
import quiver.maps.Legend;
import quiver.tiles.TerrainType;

@Command(
        name = "map",
        description = "Inspect and generate map files.",
        subcommands = {
            MapInfoCommand.class,
            MapFovCommand.class,
            MapPathCommand.class,
            MapGenerateCommand.class,
        })
final class MapCommand {
    /** Moving AI maps have trees, which ASCII ones lack. */
    static final Legend DRAWING = Legend.ASCII.with('T', TerrainType.TREE);
}
