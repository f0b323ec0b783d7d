package quiver.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.harness.command.Output;
import quiver.hunt.Stairs;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.LevelGenerator;
import quiver.worldgen.LevelKind;

@Command(name = "generate", description = "Generate a level, as an ASCII map, a picture or both.")
@SuppressWarnings("NullAway.Init")
final class MapGenerateCommand implements Callable<Integer> {
    @Option(
            names = "--kind",
            paramLabel = "KIND",
            converter = KindConverter.class,
            description = "overworld, caves or rooms. Default: overworld.")
    LevelKind kind = LevelKind.OVERWORLD;

    @Option(names = "--size", paramLabel = "WxH", converter = Size.Converter.class, description = "Default: 80x50.")
    Size size = new Size(80, 50);

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write the ASCII map here. Without this or --png, it is printed.")
    @Nullable
    Path mapFile;

    @Option(
            names = "--png",
            paramLabel = "FILE",
            description = "Write a picture here, with the start in red, and the stairs up in cyan and down in magenta.")
    @Nullable
    Path pictureFile;

    @Mixin
    Output output;

    /** There are no rows when the level goes to a file. */
    record Summary(
            String kind,
            int width,
            int height,
            long seed,
            int walkable,
            List<Integer> start,
            List<Integer> stairsUp,
            List<Integer> stairsDown,
            List<String> rows) {}

    @Override
    public Integer call() throws IOException {
        // Checked first, so that a slip in one name neither wastes a large level nor leaves only the other file.
        new OutputFiles().writes("--out", mapFile).writes("--png", pictureFile);
        LevelGenerator generator = kind.generator(size.width(), size.height());
        Terrain terrain = generator.generate(seed);
        LevelDrawing drawing =
                new LevelDrawing(generator, terrain, Stairs.pickUp(generator), Stairs.pickDown(generator));
        if (mapFile != null) {
            try (Writer file = Files.newBufferedWriter(mapFile)) {
                for (int y = 0; y < terrain.height(); y++) {
                    file.append(drawing.row(y)).append('\n');
                }
            }
        }
        if (pictureFile != null) {
            drawing.picture().writePng(pictureFile);
        }
        boolean printsMap = mapFile == null && pictureFile == null;
        Summary summary = new Summary(
                ChoiceConverter.nameOf(kind),
                terrain.width(),
                terrain.height(),
                seed,
                terrain.walkLayer().count(),
                pair(generator.start()),
                pair(drawing.stairsUp()),
                pair(drawing.stairsDown()),
                IntStream.range(0, printsMap ? terrain.height() : 0)
                        .mapToObj(drawing::row)
                        .toList());
        output.print(summary, out -> {
            if (printsMap) {
                summary.rows.forEach(out::println);
            } else {
                describe(summary, out);
            }
        });
        return 0;
    }

    private static void describe(Summary level, PrintWriter out) {
        out.printf(Locale.ROOT, "level        %s, %dx%d, seed %d%n", level.kind, level.width, level.height, level.seed);
        out.printf(Locale.ROOT, "walkable     %,d of %,d tiles%n", level.walkable, level.width * level.height);
        out.printf("start        %s,%s%n", level.start.toArray());
        out.printf("stairs up    %s,%s%n", level.stairsUp.toArray());
        out.printf("stairs down  %s,%s%n", level.stairsDown.toArray());
    }

    private static List<Integer> pair(int tile) {
        return List.of(Tile.x(tile), Tile.y(tile));
    }
}
