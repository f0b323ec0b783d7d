package quiver.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.testing.Natives;
import quiver.testing.Pictures;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class CameraTest {
    private static final int SIDE = 50;

    private final Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.FLOOR);

    @ParameterizedTest
    @CsvSource({"1, 1.9392626", "2, 1.5", "1.25, 0.7"})
    void pickingGivesTheTileThatIsDrawnThere(float scale, float zoom) {
        try (Display display = Natives.offscreen(120, 80, scale)) {
            Canvas canvas = new Canvas(display, Atlas.builder().build(), 8, 6);
            canvas.camera().setZoom(zoom);
            canvas.camera().lookAt(2.3f, 47.9f);
            canvas.setBackground(Colours.WHITE);
            canvas.draw(new ShadeLayer(SIDE, SIDE, (x, y) -> Tile.of(x, y) | Colours.BLACK));
            Image picture = Pictures.present(canvas);
            for (int y = 0; y < picture.height(); y++) {
                for (int x = 0; x < picture.width(); x++) {
                    int tile = canvas.camera().pick((x + 0.5f) / scale, (y + 0.5f) / scale, terrain);
                    assertThat(picture.get(x, y)).isEqualTo(tile | Colours.BLACK);
                }
            }
            assertThat(canvas.camera().pick(-1, 10, terrain)).isEqualTo(Tile.NONE);
        }
    }

    @Test
    void aDenseScreenShowsTheSamePictureInMorePixels() {
        Image plain = scene(1);
        Image dense = scene(2);
        assertThat(dense.width()).isEqualTo(2 * plain.width());
        Image doubled = new Image(dense.width(), dense.height());
        Arrays.setAll(doubled.pixels(), i -> plain.get(i % dense.width() / 2, i / dense.width() / 2));
        assertThat(Pictures.differences(dense, doubled)).isZero();
    }

    @Test
    void zoomingResizingAndKeepingInsideHoldTheirAnchors() {
        try (Display display = Natives.offscreen(120, 80)) {
            Camera camera = new Canvas(display, Atlas.builder().build(), 8).camera();
            camera.lookAt(20, 20);
            float underMouse = camera.worldX(100);
            camera.zoomAt(100, 10, 2.5f);
            assertThat(camera.worldX(100)).isCloseTo(underMouse, within(0.05f));

            display.resize(300, 40);
            assertThat(camera.screenX(camera.x())).isCloseTo(150, within(0.6f));

            camera.lookAt(-5, 100);
            camera.keepInside(SIDE, SIDE);
            assertThat(camera.minTileX()).isZero();
            assertThat(camera.maxTileY()).isEqualTo(SIDE - 1);

            camera.setZoom(1e-9f);
            assertThat(camera.zoom()).isEqualTo(1 / 8f);
            assertThatThrownBy(() -> camera.setZoom(Float.NaN)).hasMessageContaining("zoom");
        }
    }

    private static Image scene(int scale) {
        try (Display display = Natives.offscreen(64, 48, scale)) {
            AtlasBuilder art = Atlas.builder();
            int sprite = art.add(Pictures.noise(8, 8, 1));
            Canvas canvas = new Canvas(display, art.build(), 8);
            canvas.draw(new TileLayer(5, 5, (x, y) -> sprite));
            canvas.world().draw(sprite, 5.5f, 1, 1, 1);
            canvas.text().at(3, 30).print("Hi");
            return Pictures.present(canvas);
        }
    }
}
