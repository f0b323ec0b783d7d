package quiver.render.debug;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.testing.Allocation;
import quiver.testing.Natives;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;
import quiver.worldgen.PoissonDisk;
import quiver.worldgen.Voronoi;

class RegionOverlayTest {
    private static final int TILE = 16;
    private static final int WIDTH = 24;
    private static final int HEIGHT = 15;
    private static final int RED = 0xFFFF0000;

    private final Display display = Natives.offscreen(WIDTH * TILE, HEIGHT * TILE);
    private final Canvas canvas = new Canvas(display, Atlas.builder().build(), TILE);
    private final PoissonDisk sites = new PoissonDisk(WIDTH, HEIGHT);
    private final Voronoi regions = new Voronoi(WIDTH, HEIGHT);
    private final RegionOverlay overlay = new RegionOverlay();

    @AfterEach
    void close() {
        display.close();
    }

    @Test
    void linesLieExactlyBetweenRegionsAndFollowARebuild() {
        QuiverWorld world = world(true);
        overlay.setEnabled(true);
        for (int seed = 1; seed <= 2; seed++) {
            sites.sample(6, seed);
            regions.build(sites);
            Image picture = pictureOf(world);
            for (int y = 1; y < HEIGHT; y++) {
                for (int x = 1; x < WIDTH; x++) {
                    int region = regions.regionAt(x, y);
                    assertThat(picture.get(x * TILE, y * TILE + TILE / 2) == RED)
                            .isEqualTo(region != regions.regionAt(x - 1, y));
                    assertThat(picture.get(x * TILE + TILE / 2, y * TILE) == RED)
                            .isEqualTo(region != regions.regionAt(x, y - 1));
                    assertThat(picture.get(x * TILE + TILE / 2, y * TILE + TILE / 2) == RED)
                            .isEqualTo(regions.site(region) == Tile.of(x, y));
                }
            }
        }
    }

    @Test
    void aReleaseWorldLeavesItOut() {
        assertThat(pictureOf(world(false)).pixels()).doesNotContain(RED);
    }

    @Test
    void withoutRegionsNothingIsDrawn() {
        QuiverWorld world = world(true);
        overlay.setEnabled(true);
        overlay.show(null);
        assertThat(pictureOf(world).pixels()).doesNotContain(RED);
        overlay.show(new Voronoi(WIDTH, HEIGHT));
        assertThat(pictureOf(world).pixels()).doesNotContain(RED);
    }

    @Test
    void drawingAllocatesNothing() {
        QuiverWorld world = world(true);
        overlay.setEnabled(true);
        assertThat(Allocation.bytesOnceWarm(20, () -> {
                    world.redraw();
                    canvas.present();
                }))
                .isZero();
    }

    private QuiverWorld world(boolean debug) {
        regions.build(Tile.of(2, 2), Tile.of(20, 9));
        overlay.show(regions);
        overlay.setColour(RED);
        return QuiverWorld.builder().debug(debug).service(canvas).with(overlay).build();
    }

    private Image pictureOf(QuiverWorld world) {
        world.redraw();
        canvas.present();
        return display.screenshot();
    }
}
