package quiver.render.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.testing.Natives;
import quiver.tiled.Area;
import quiver.tiled.CellLayer;
import quiver.tiled.GroupLayer;
import quiver.tiled.ImageLayer;
import quiver.tiled.Layer;
import quiver.tiled.ObjectLayer;
import quiver.tiled.Point;
import quiver.tiled.TiledMap;

/** Tiled's own picture of a map, from the tmxrasterizer on the path. */
final class Rasterizer {
    private final Path scratch;

    Rasterizer(Path scratch) {
        this.scratch = scratch;
    }

    /** On the map's background colour, which tmxrasterizer leaves out. */
    Image draw(TiledMap map, int millis) throws IOException, InterruptedException {
        Path output = scratch.resolve("expected.png");
        List<String> command =
                new ArrayList<>(List.of("tmxrasterizer", "--no-smoothing", "--advance-animations", "" + millis));
        for (ObjectLayer layer : map.layers(ObjectLayer.class)) {
            // Tiled outlines shapes for the map's author. A game does not show them.
            if (layer.objects().stream().allMatch(object -> object.tile() == null)) {
                command.addAll(List.of("--hide-layer", layer.name()));
            }
        }
        command.addAll(List.of(legibleFile(map).toString(), output.toString()));
        run(command);
        Image picture = Image.read(output);
        int[] pixels = picture.pixels();
        Arrays.setAll(pixels, i -> over(pixels[i], map.background()));
        return picture;
    }

    /** The map's pixel at the picture's top left. It covers an infinite map in blocks of 16, and grows by offsets. */
    static Point corner(TiledMap map) {
        Area cells = map.layers(CellLayer.class).stream()
                .map(layer -> layer.cells().bounds())
                .reduce(Area.EMPTY, Area::union);
        double x = map.isInfinite() ? Math.floorDiv(cells.x(), 16) * 16.0 * map.tileWidth() : 0;
        double y = map.isInfinite() ? Math.floorDiv(cells.y(), 16) * 16.0 * map.tileHeight() : 0;
        Point least = map.layers().stream()
                .filter(layer -> !(layer instanceof GroupLayer))
                .map(Layer::offset)
                .reduce(Point.ZERO, (a, b) -> new Point(Math.min(a.x(), b.x()), Math.min(a.y(), b.y())));
        return new Point(x + Math.floor(least.x()), y + Math.floor(least.y()));
    }

    /**
     * Version 1.8 of tmxrasterizer opens no templates, and reads an image layer's repeats from XML but not from JSON.
     * Such a map is first exported by the editor, as XML with its templates filled in, and given its repeats back.
     */
    private Path legibleFile(TiledMap map) throws IOException, InterruptedException {
        Path file = map.origin().file().toAbsolutePath();
        String text = Files.readString(file);
        if (!text.contains(" template=") && !text.contains("\"repeat")) {
            return file;
        }
        Path exported = scratch.resolve("exported.tmx");
        run(List.of("tiled", "--detach-templates", "--export-map", "tmx", file.toString(), exported.toString()));
        String xml = Files.readString(exported).replaceAll(" repeat[xy]=\"1\"", "");
        for (ImageLayer layer : map.layers(ImageLayer.class)) {
            String tag = "<imagelayer id=\"" + layer.id() + "\"";
            xml = xml.replace(
                    tag, tag + (layer.repeatsX() ? " repeatx='1'" : "") + (layer.repeatsY() ? " repeaty='1'" : ""));
        }
        return Files.writeString(exported, xml);
    }

    private void run(List<String> command) throws IOException, InterruptedException {
        Path log = scratch.resolve("log.txt");
        ProcessBuilder program =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        program.environment().put("QT_QPA_PLATFORM", "offscreen");
        for (String folder : List.of("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")) {
            program.environment().put(folder, scratch.toString());
        }
        int status;
        try {
            status = program.start().waitFor();
        } catch (IOException e) {
            throw Natives.missing("Needs Tiled and its tmxrasterizer on the path: " + e.getMessage());
        }
        assertThat(status).as(Files.readString(log)).isZero();
    }

    private static int over(int colour, int background) {
        int alpha = Colours.alpha(colour);
        int blend = Colours.BLACK;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = (colour >> shift & 0xFF) * alpha + (background >> shift & 0xFF) * (255 - alpha);
            blend |= Math.round(sum / 255f) << shift;
        }
        return blend;
    }
}
