package quiver.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.lwjgl.opengl.GL33C;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sheet;
import quiver.render.atlas.Sprites;
import quiver.render.display.Display;
import quiver.testing.Natives;
import quiver.testing.Pictures;

/** A small offscreen canvas, with 16 sprites of noise, an animation of two of them, and a few plain ones. */
abstract class OnCanvas {
    static final int WIDTH = 160;
    static final int HEIGHT = 120;
    static final int TILE = 8;
    static final int RED = 0xFFFF0000;
    static final int BLUE = 0xFF0000FF;

    private final AtlasBuilder art = Atlas.builder();
    final Sheet noise = art.sheet(Pictures.noise(4 * TILE, 4 * TILE, 1), TILE, TILE);
    final int oblong = art.add(Pictures.noise(4, 16, 2));
    final int red = art.add(Image.filled(TILE, TILE, RED));
    final int blue = art.add(Image.filled(TILE, TILE, BLUE));
    final int clear = art.add(new Image(TILE, TILE));
    final int blinking = art.animation(100, red, blue);
    final Atlas atlas = art.build();
    final Display display = Natives.offscreen(WIDTH, HEIGHT);
    final Canvas canvas = new Canvas(display, atlas, TILE);
    final Camera camera = canvas.camera();
    final DrawCounts counts = canvas.counts();

    @AfterEach
    void closeWithoutErrors() {
        try (display) {
            assertThat(GL33C.glGetError()).isZero();
        }
    }

    final Image present() {
        return Pictures.present(canvas);
    }

    final int anySprite(Random random) {
        return noise.get(random.nextInt(noise.size())) | (random.nextInt() & Sprites.FLIPS);
    }

    /** The pixels that differ from a model of the world, allowing each to look a hair to either side. */
    final long pixelsUnlike(Image picture, Model model) {
        return IntStream.range(0, picture.pixels().length)
                .filter(i -> IntStream.range(0, 4).noneMatch(corner -> {
                    double x = i % picture.width() + GridPainter.SAMPLE_POINT + (corner % 2 == 0 ? -0.01 : 0.01);
                    int row = i / picture.width();
                    double y = row + GridPainter.SAMPLE_POINT + (corner < 2 ? -0.01 : 0.01);
                    return picture.pixels()[i] == model.colourAt(camera.projection.x(x), camera.projection.y(y));
                }))
                .count();
    }

    /** The slow and obvious picture of a grid of sprites. */
    final Model modelOf(TileLayer layer, double offsetX, double offsetY) {
        return (worldX, worldY) -> {
            double x = worldX - offsetX;
            double y = worldY - offsetY;
            int sprite = layer.get((int) Math.floor(x), (int) Math.floor(y));
            return sprite == Sprites.NONE
                    ? Colours.BLACK
                    : Pictures.sample(atlas, sprite, x - Math.floor(x), y - Math.floor(y));
        };
    }

    interface Model {
        int colourAt(double worldX, double worldY);
    }
}
