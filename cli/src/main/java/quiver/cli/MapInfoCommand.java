package quiver.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import quiver.harness.command.Output;
import quiver.maps.LoadedMap;
import quiver.maps.MapFormat;
import quiver.tiled.TiledException;
import quiver.tiled.TiledMap;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

@Command(name = "info", description = "Describe an ASCII, Moving AI or Tiled map.")
@SuppressWarnings("NullAway.Init")
final class MapInfoCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The map.")
    Path file;

    @Mixin
    MapOptions reading;

    @Mixin
    Output output;

    record Info(String format, int width, int height, int walkable) {}

    @Override
    public Integer call() throws IOException {
        if (TiledMap.isTiledFile(file)) {
            reading.checkSuit(file);
            describe(TiledMap.read(file));
        } else {
            describe(reading.read(file));
        }
        return 0;
    }

    private void describe(LoadedMap map) throws IOException {
        Terrain terrain = map.terrain();
        String format = map.format() == MapFormat.ASCII ? "ascii" : "movingai";
        Info info = new Info(
                format, terrain.width(), terrain.height(), terrain.walkLayer().count());
        output.print(info, out -> {
            out.printf("format    %s%n", info.format);
            out.printf("size      %dx%d%n", info.width, info.height);
            printLevel(terrain, map.start(), out);
        });
    }

    private void describe(TiledMap map) throws IOException {
        try {
            describe(map, TiledLevel.of(map, reading.solidLayers()), null);
        } catch (TiledException unplayable) {
            // A map that makes no level is still described, unless the options asked for one.
            if (reading.namesLayers()) {
                throw unplayable;
            }
            describe(map, null, unplayable.getMessage());
        }
    }

    private void describe(TiledMap map, @Nullable TiledLevel level, @Nullable String noLevel) throws IOException {
        TiledInfo info = TiledInfo.of(map, level, noLevel);
        output.print(info, out -> {
            info.print(map, out);
            if (level == null) {
                out.printf("no level  %s%n", noLevel);
                return;
            }
            info.printSolidLayers(out);
            printLevel(level.terrain(), level.start(), out);
            out.printf(Locale.ROOT, "colliders %,d%n", level.colliders().size());
        });
    }

    private static void printLevel(Terrain terrain, int start, PrintWriter out) {
        int tiles = terrain.width() * terrain.height();
        out.printf(
                Locale.ROOT, "walkable  %,d of %,d tiles%n", terrain.walkLayer().count(), tiles);
        if (start != Tile.NONE) {
            out.printf("start     %d,%d%n", Tile.x(start), Tile.y(start));
        }
    }
}
