package quiver.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sprites;
import quiver.testing.Pictures;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class TileLayerTest extends OnCanvas {
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(floats = {0.125f, 0.37f, 1, 1.5f, 1.9392626f, 3, 7.77f})
    void everyPixelOfTheLargestMapIsRightAtAnyZoomInOneDrawCall(float zoom) {
        TileLayer layer = new TileLayer(8192, 8192, (x, y) -> anySprite(new Random(HashCommon.mix(Tile.of(x, y)))));
        camera.setZoom(zoom);
        for (float centre : new float[] {0.3f, 511.9f, 4100.123f, 8189.5f}) {
            camera.lookAt(centre, centre * 0.999f);
            long before = counts.drawCalls();
            assertThat(pixelsUnlike(picture(layer), modelOf(layer, 0, 0))).isZero();
            assertThat(counts.drawCalls() - before).isEqualTo(1);
        }
    }

    @Test
    void thePictureFollowsRandomEditsScrollsZoomsAndSizes() {
        TileLayer layer = new TileLayer(1100, 70);
        layer.setOffset(-2.25f, 1.5f);
        for (int round = 0; round < 60; round++) {
            for (int edit = 0; edit < 2000; edit++) {
                int sprite = edit % 7 == 0 ? Sprites.NONE : edit % 7 == 1 ? oblong : anySprite(random);
                layer.set(random.nextInt(1100), random.nextInt(70), sprite);
            }
            // Places 512 apart share their room on the card.
            camera.lookAt(random.nextInt(3) * 512 + random.nextFloat() * 40, random.nextFloat() * 70);
            camera.setZoom(0.125f + random.nextFloat() * random.nextInt(3));
            if (round % 20 == 19) {
                display.resize(200 + 12 * round + 1, 33);
                camera.setZoom(0.125f);
            }
            assertThat(pixelsUnlike(picture(layer), modelOf(layer, -2.25, 1.5))).isZero();
        }
    }

    @Test
    void aSparseLayerIsRightAsItFillsAndEmptiesAndIsNotDrawnWhereItIsBlank() {
        TileLayer layer = new TileLayer(200, 200);
        layer.set(150, 150, red);
        picture(layer);
        assertThat(counts.drawCalls()).isZero();
        for (int round = 0; round < 100; round++) {
            camera.lookAt(random.nextFloat(200), random.nextFloat(200));
            camera.setZoom(random.nextFloat(0.4f, 2));
            picture(layer);
            int x = random.nextInt(Math.max(camera.minTileX(), 0), Math.min(camera.maxTileX() + 1, 200));
            int y = random.nextInt(Math.max(camera.minTileY(), 0), Math.min(camera.maxTileY() + 1, 200));
            layer.set(x, y, anySprite(random));
            assertThat(pixelsUnlike(picture(layer), modelOf(layer, 0, 0))).isZero();
            layer.set(x, y, round % 4 == 0 ? red : Sprites.NONE);
        }
    }

    @Test
    void aRectangleIsRefreshedAsFarAsItLiesOnTheLayer() {
        int[] sprite = {red};
        TileLayer layer = new TileLayer(100, 100, (x, y) -> sprite[0]);
        camera.setZoom(1f / TILE);
        camera.lookAt(50, 50);
        picture(layer);
        sprite[0] = blue;
        layer.refresh(-5, 30, 45, Integer.MAX_VALUE);
        layer.refresh(60, 0, 0, 9);
        assertThat(Pictures.count(picture(layer), BLUE)).isEqualTo(40 * 70);
    }

    @Test
    void aDiagonalAndASidewaysFlipMakeAQuarterTurnClockwise() {
        TileLayer layer = new TileLayer(1, 1);
        layer.set(0, 0, noise.get(0) | Sprites.FLIP_DIAGONAL | Sprites.FLIP_X);
        Image picture = picture(layer);
        assertThat(picture.get(TILE - 1, 0)).isEqualTo(atlas.pixel(noise.get(0), 0, 0));
        assertThat(picture.get(TILE - 1, TILE - 1)).isEqualTo(atlas.pixel(noise.get(0), TILE - 1, 0));
    }

    @Test
    void onlyChangesInViewAreUploaded() {
        Terrain terrain = new Terrain(2000, 2000, TerrainType.FLOOR);
        TileLayer layer = TileLayer.of(terrain, TileRule.of(Map.of(TerrainType.FLOOR, red)));
        assertThat(uploadsOf(layer)).isLessThanOrEqualTo(4 * 32 * 32);
        assertThat(uploadsOf(layer)).isZero();
        camera.lookAt(12, 9);
        assertThat(uploadsOf(layer)).isZero();
        terrain.set(5, 5, TerrainType.WALL);
        assertThat(uploadsOf(layer)).isEqualTo(9);
        terrain.set(512 + 5, 5, TerrainType.WALL);
        assertThat(uploadsOf(layer)).isZero();
    }

    @Test
    void aChangedTileRefreshesItsNeighboursAcrossChunks() {
        Terrain terrain = new Terrain(64, 64, TerrainType.FLOOR);
        TileLayer layer = TileLayer.of(terrain, (type, x, y) -> terrain.isWalkable(x + 1, y + 1) ? red : blue);
        camera.lookAt(32, 32);
        assertThat(Pictures.count(picture(layer), BLUE)).isZero();
        terrain.set(32, 32, TerrainType.WALL);
        assertThat(picture(layer).get(WIDTH / 2 - 1, HEIGHT / 2 - 1)).isEqualTo(BLUE);
    }

    @Test
    void animatedTilesMoveWithoutUploadingCells() {
        TileLayer layer = new TileLayer(100, 100, (x, y) -> blinking);
        assertThat(Pictures.count(picture(layer), RED)).isEqualTo(WIDTH * HEIGHT);
        canvas.setNanos(150_000_000);
        assertThat(uploadsOf(layer)).isZero();
        assertThat(Pictures.count(picture(layer), BLUE)).isEqualTo(WIDTH * HEIGHT);
        assertThat(counts.framesUploaded()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 100})
    void layersBlendInOrderOverTheBackground(int side) {
        canvas.setBackground(0xFF00FF00);
        TileLayer lower = new TileLayer(side, side, (x, y) -> x == 0 ? red : x == 1 ? clear : Sprites.NONE);
        TileLayer upper = new TileLayer(side, side, (x, y) -> y == 0 ? blue : Sprites.NONE);
        upper.setTint(Colours.faded(Colours.WHITE, 0.5f));
        canvas.draw(lower);
        Image picture = picture(upper);
        Pictures.assertNear(picture.get(0, 0), 0xFF800080);
        Pictures.assertNear(picture.get(TILE, 0), 0xFF008080);
        assertThat(picture.get(0, TILE)).isEqualTo(RED);
        assertThat(picture.get(WIDTH - 1, HEIGHT - 1)).isEqualTo(0xFF00FF00);

        Pictures.assertNear(picture(upper).get(0, 0), 0xFF008080);
        upper.setVisible(false);
        assertThat(Pictures.count(picture(upper), 0xFF00FF00)).isEqualTo(WIDTH * HEIGHT);
    }

    @Test
    void refreshingTheCanvasLooksEveryCellUpAgain() {
        int[] sprite = {red};
        TileLayer layer = new TileLayer(100, 100, (x, y) -> sprite[0]);
        picture(layer);
        sprite[0] = blue;
        assertThat(Pictures.count(picture(layer), BLUE)).isZero();
        canvas.refresh();
        assertThat(Pictures.count(picture(layer), BLUE)).isEqualTo(WIDTH * HEIGHT);
    }

    @Test
    void anUnknownSpriteIsNamedAndTheLayerRecovers() {
        TileLayer layer = new TileLayer(4, 4);
        layer.set(1, 1, 9999);
        assertThatThrownBy(() -> canvas.draw(layer)).hasMessageContaining("no sprite 9999");
        layer.set(1, 1, red);
        assertThat(Pictures.count(picture(layer), RED)).isEqualTo(TILE * TILE);
    }

    private Image picture(TileLayer layer) {
        canvas.draw(layer);
        return present();
    }

    private long uploadsOf(TileLayer layer) {
        long before = counts.cellsUploaded();
        picture(layer);
        return counts.cellsUploaded() - before;
    }
}
