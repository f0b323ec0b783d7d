package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

@Command(name = "info", description = "Describe an ASCII or Moving AI map.")
@SuppressWarnings("NullAway.Init")
final class MapInfoCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The map.")
    Path file;

    @Mixin
    Output output;

    record Info(String format, int width, int height, int walkable) {}

    @Override
    public Integer call() throws IOException {
        LoadedMap map = MapFiles.read(file);
        Terrain terrain = map.terrain();
        String format = switch (map.format()) {
            case ASCII -> "ascii";
            case MOVING_AI -> "movingai";
        };
        Info info = new Info(
                format, terrain.width(), terrain.height(), terrain.walkLayer().count());
        output.print(info, out -> {
            out.printf("format    %s%n", info.format);
            out.printf("size      %dx%d%n", info.width, info.height);
            out.printf(Locale.ROOT, "walkable  %,d of %,d tiles%n", info.walkable, info.width * info.height);
            if (map.start() != Tile.NONE) {
                out.printf("start     %d,%d%n", Tile.x(map.start()), Tile.y(map.start()));
            }
        });
        return 0;
    }
}
