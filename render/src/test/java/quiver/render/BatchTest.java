package quiver.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sprites;
import quiver.testing.Pictures;

/** Tests with a parameter named large run once with points and once with quads. */
class BatchTest extends OnCanvas {
    private final Random random = new Random(1);
    private final Batch screen = canvas.screen();

    @ParameterizedTest
    @CsvSource({"false, 1", "false, 1.5", "false, 1.9392626", "true, 1", "true, 1.5", "true, 1.9392626", "true, 11.3"})
    void flippedNeighboursLeaveNoSeamAndNeverBleed(boolean large, float zoom) {
        TileLayer grid = new TileLayer(40, 40);
        camera.setZoom(zoom);
        camera.lookAt(8000 + 20.37f, 20.11f);
        chooseShape(large);
        for (int y = 0; y < 40; y++) {
            for (int x = 0; x < 40; x++) {
                grid.set(x, y, anySprite(random));
                canvas.world().draw(grid.get(x, y), 8000 + x, y, 1, 1);
            }
        }
        assertThat(pixelsUnlike(present(), modelOf(grid, 8000, 0))).isZero();
        assertThat(counts.drawCalls()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aQuarterTurnGoesClockwiseAboutTheCentre(boolean large) {
        screen.draw(oblong | Sprites.FLIP_DIAGONAL | Sprites.FLIP_X, 14, 26, 16, 4);
        Image flipped = present();
        chooseShape(large);
        screen.draw(oblong, 20, 20, 4, 16, (float) Math.PI / 2, Colours.WHITE);
        assertThat(Pictures.differences(present(), flipped)).isZero();
    }

    @Test
    void pointsAndQuadsAgreeOnTurnedSpritesOverEveryEdgeOfTheDisplay() {
        Image[] pictures = new Image[2];
        for (int shape = 0; shape < 2; shape++) {
            Random same = new Random(2);
            chooseShape(shape == 1);
            for (int i = 0; i < 300; i++) {
                float x = same.nextFloat(-30, WIDTH + 10);
                float y = same.nextFloat(-30, HEIGHT + 10);
                float radians = i % 3 == 0 ? 0 : same.nextFloat(-7, 7);
                // Any larger or thinner, and both pictures would be of quads.
                float wide = same.nextFloat(32);
                float high = Math.abs(wide + same.nextFloat(-10, 10));
                screen.draw(anySprite(same), x, y, wide, high, radians, Colours.WHITE);
            }
            pictures[shape] = present();
        }
        // A quad's corners are rounded to 1/256 of a pixel.
        assertThat(Pictures.differences(pictures[0], pictures[1])).isLessThan(WIDTH * HEIGHT / 200);
        assertThat(Pictures.count(pictures[0], Colours.BLACK)).isLessThan(WIDTH * HEIGHT / 4);
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "false, 1.9392626", "true, 1.5", "true, 3"})
    void thePartsOfASpriteTogetherDrawExactlyTheSprite(boolean large, float zoom) {
        camera.setZoom(zoom);
        camera.lookAt(3.4f, 2.7f);
        canvas.world().draw(noise.get(5), 3, 2, 1, 1);
        Image whole = present();
        chooseShape(large);
        for (int y = 0; y < TILE; y += 4) {
            for (int x = 0; x < TILE; x += 2) {
                canvas.world()
                        .drawPart(noise.get(5), x, y, 2, 4, 3 + x / 8f, 2 + y / 8f, 0.25f, 0.5f, 0, Colours.WHITE);
            }
        }
        assertThat(Pictures.differences(present(), whole)).isZero();
        assertThatThrownBy(() -> screen.drawPart(red, 6, 0, 4, 4, 0, 0, 4, 4, 0, Colours.WHITE))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void laterSpritesBlendOverEarlierOnesWithTheirTint(boolean large) {
        chooseShape(large);
        canvas.world().draw(red, 0, 0, 1, 1);
        screen.draw(atlas.white(), 4, 0, 8, 8, 0, 0x8000FF00);
        screen.draw(clear, 0, 0, 8, 8);
        screen.draw(Sprites.NONE, 0, 0, 8, 8);
        Image picture = present();
        assertThat(picture.get(3, 0)).isEqualTo(RED);
        Pictures.assertNear(picture.get(4, 0), 0xFF7F8000);
        Pictures.assertNear(picture.get(11, 7), 0xFF008000);
        assertThat(counts.drawCalls()).isEqualTo(1);
    }

    @Test
    void rectanglesAndLinesCoverTheirPixels() {
        screen.fill(2, 3, 10, 5, RED);
        screen.outline(20, 20, 10, 8, 1, BLUE);
        screen.line(50, 10, 50, 110, 2, Colours.WHITE);
        screen.line(100, 10, 140, 50, 1, 0xFF00FF00);
        Image picture = present();
        assertThat(Pictures.count(picture.crop(2, 3, 10, 5), RED)).isEqualTo(50);
        assertThat(Pictures.count(picture, RED)).isEqualTo(50);
        assertThat(Pictures.count(picture, BLUE)).isEqualTo(10 * 8 - 8 * 6);
        assertThat(Pictures.count(picture.crop(49, 10, 2, 100), Colours.WHITE)).isEqualTo(200);
        assertThat(picture.get(120, 30)).isEqualTo(0xFF00FF00);
        assertThat(picture.get(130, 20)).isEqualTo(Colours.BLACK);
    }

    @Test
    void whatCannotShowIsDropped() {
        screen.draw(red, -8, 0, 8, 8);
        screen.draw(red, 0, HEIGHT, 8, 8);
        screen.draw(red, Float.NaN, 0, 8, 8);
        screen.draw(red, 20, 20, -8, 8);
        assertThat(Pictures.count(present(), Colours.BLACK)).isEqualTo(WIDTH * HEIGHT);
        assertThat(counts.drawCalls()).isZero();
    }

    @Test
    void aFullBatchIsDrawnAndGoesOnInOrder() {
        for (int i = 0; i < 9000; i++) {
            screen.fill(i % WIDTH, 0, 1, 1, Colours.BLACK | i);
        }
        assertThat(present().get(8999 % WIDTH, 0)).isEqualTo(Colours.BLACK | 8999);
        assertThat(counts.drawCalls()).isEqualTo(2);
        assertThat(counts.sprites()).isEqualTo(9000);
    }

    @ParameterizedTest
    @CsvSource({"100, 100", "60, 1"})
    void aLargeOrThinSpriteLeavesTheCrowdOnEitherSideOfItACallOfItsOwn(int wide, int high) {
        for (int i = 0; i < 4000; i++) {
            screen.fill(i < 2000 ? 0 : 1, 0, 1, 1, Colours.BLACK | i);
            if (i == 2000) {
                screen.fill(0, 0, wide, high, RED);
            }
        }
        assertThat(present().crop(0, 0, 2, 1).pixels()).containsExactly(RED, Colours.BLACK | 3999);
        assertThat(counts.drawCalls()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"NORMAL, FF8060A0", "ADD, FFC080FF", "MULTIPLY, FF603090", "SCREEN, FFA070D0"})
    void spritesAndLayersBlendAlikeUntilThePictureIsPresented(Blend blend, String expected) {
        int halfThere = 0x80808080;
        canvas.setBackground(0xFF8040C0);
        canvas.setBlend(blend);
        canvas.draw(new ShadeLayer(100, 100, (x, y) -> halfThere));
        int ofLayer = present().get(0, 0);
        assertThat(canvas.blend()).isEqualTo(Blend.NORMAL);
        screen.fill(1, 0, 1, 1, RED);
        canvas.setBlend(blend);
        screen.fill(0, 0, 1, 1, halfThere);
        Image picture = present();
        Pictures.assertNear(picture.get(0, 0), Integer.parseUnsignedInt(expected, 16));
        Pictures.assertNear(ofLayer, picture.get(0, 0));
        assertThat(picture.get(1, 0)).isEqualTo(RED);
    }

    @Test
    void anAnimationIsUploadedOnlyWhileItIsInUseAndComesBackAtTheRightFrame() {
        for (int picture = 0; picture < 1000; picture++) {
            boolean drawn = picture % 333 < 2;
            canvas.setNanos(picture * 100_000_000L);
            screen.fill(9, 0, 1, 1, RED);
            canvas.flush();
            screen.draw(drawn ? blinking : Sprites.NONE, 0, 0, 8, 8);
            canvas.present();
            if (drawn) {
                assertThat(display.screenshot().get(0, 0)).isEqualTo(picture % 2 == 0 ? RED : BLUE);
            }
        }
        assertThat(counts.framesUploaded()).isLessThan(400);
    }

    @Test
    void spritesAndLayersKeepTheOrderTheyWereDrawnIn() {
        screen.fill(0, 0, 16, 8, RED);
        canvas.draw(new TileLayer(100, 100, (x, y) -> x == 1 ? blue : Sprites.NONE));
        screen.fill(12, 0, 4, 8, Colours.WHITE);
        Image picture = present();
        assertThat(new int[] {picture.get(0, 0), picture.get(8, 0), picture.get(12, 0)})
                .containsExactly(RED, BLUE, Colours.WHITE);
    }

    private void chooseShape(boolean large) {
        if (large) {
            screen.fill(0, 0, WIDTH, HEIGHT, Colours.TRANSPARENT);
        }
    }
}
