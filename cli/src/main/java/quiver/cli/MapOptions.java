package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.maps.MapFormat;
import quiver.tiled.TiledMap;
import quiver.tiled.level.SolidLayers;

/** The options that say how to read a map, for every command that reads one. */
final class MapOptions {
    @Option(
            names = "--legend",
            paramLabel = "SYMBOL=TERRAIN,...",
            description = "More symbols for an ASCII map, as in 'T=tree,space=floor,S=start'; or sokoban.")
    List<String> legend = new ArrayList<>();

    @Option(
            names = "--solid-layer",
            paramLabel = "NAME",
            description = "A layer or group of a Tiled map that stops walking. Repeat it for more, or give '' for none."
                    + " Default: those whose names say so.")
    List<String> obstacles = new ArrayList<>();

    @Option(
            names = "--wall-layer",
            paramLabel = "NAME",
            description = "The same for one that stops sight and sound too.")
    List<String> walls = new ArrayList<>();

    /** All of {@code --legend}, as {@link Legends} parses it; or null. */
    @Nullable
    String legend() {
        return legend.isEmpty() ? null : String.join(",", legend);
    }

    SolidLayers solidLayers() {
        return new SolidLayers(obstacles, walls);
    }

    boolean namesLayers() {
        return !solidLayers().equals(SolidLayers.GUESSED);
    }

    /** Refuses an option that would have no effect on this map, or on none. */
    void checkSuit(@Nullable Path map) {
        if (!legend.isEmpty() && (map == null || TiledMap.isTiledFile(map))) {
            throw misplaced("--legend", "an ASCII", map);
        }
        if (namesLayers() && (map == null || !TiledMap.isTiledFile(map))) {
            throw misplaced(obstacles.isEmpty() ? "--wall-layer" : "--solid-layer", "a Tiled", map);
        }
    }

    LoadedMap read(Path file) throws IOException {
        checkSuit(file);
        return read(file, legend(), solidLayers());
    }

    static LoadedMap read(Path file, @Nullable String legend, SolidLayers solid) throws IOException {
        LoadedMap map = MapFiles.read(file, Legends.parse(legend), solid);
        if (legend != null && map.format() != MapFormat.ASCII) {
            throw misplaced("--legend", "an ASCII", file);
        }
        return map;
    }

    private static IllegalArgumentException misplaced(String option, String format, @Nullable Path map) {
        return new IllegalArgumentException(option + " is for " + format + " map"
                + (map == null ? ", and no map file was given." : ", and " + map + " is not one."));
    }
}
