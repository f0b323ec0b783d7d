package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.hunt.Hunt;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/** The options that say which game to set up. */
final class WorldOptions {
    /** The density of 100,000 creatures on 2048x2048 tiles. */
    private static final double TILES_PER_CREATURE = 2048.0 * 2048 / 100_000;

    private static final int SMALLEST_SIDE = 64;

    @Option(names = "--map", paramLabel = "FILE", description = "An ASCII or Moving AI map. Default: a built-in cave.")
    @Nullable
    Path map;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Size.Converter.class,
            description = "The size of the built-in cave. Default: about 42 tiles a creature.")
    @Nullable
    Size size;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the cave and the game. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(
            names = "--creatures",
            paramLabel = "N",
            description = "How many, besides the hero. Default: ${DEFAULT-VALUE}.")
    int creatures = 10_000;

    Hunt newGame() throws IOException {
        if (map != null && size != null) {
            throw new IllegalArgumentException("--size is for the built-in cave. Give --map or --size, not both.");
        }
        if (map != null) {
            LoadedMap loaded = MapFiles.read(map);
            return new Hunt(loaded.terrain(), loaded.start(), creatures, seed);
        }
        Size cave = size != null ? size : sizeForCreatures();
        return new Hunt(Caves.generate(cave.width(), cave.height(), seed), Tile.NONE, creatures, seed);
    }

    private Size sizeForCreatures() {
        long side = Math.round(Math.sqrt(TILES_PER_CREATURE * Math.max(creatures, 0)));
        int clamped = (int) Math.min(Math.max(side, SMALLEST_SIDE), Tile.MAX_SIDE);
        return new Size(clamped, clamped);
    }
}
