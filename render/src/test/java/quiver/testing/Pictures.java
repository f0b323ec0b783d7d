package quiver.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sprites;

/** Images for tests to draw, and checks on those that come back. */
public final class Pictures {
    private Pictures() {}

    /** Opaque, with a different colour in nearly every pixel, so that any slip shows. */
    public static Image noise(int width, int height, long seed) {
        Image image = new Image(width, height);
        Random random = new Random(seed);
        Arrays.setAll(image.pixels(), i -> random.nextInt() | Colours.BLACK);
        return image;
    }

    /** The colour of a sprite at a place from 0,0 to 1,1, flipped as Tiled flips. */
    public static int sample(Atlas atlas, int sprite, double across, double down) {
        double x = (sprite & Sprites.FLIP_X) != 0 ? 1 - across : across;
        double y = (sprite & Sprites.FLIP_Y) != 0 ? 1 - down : down;
        boolean swapped = (sprite & Sprites.FLIP_DIAGONAL) != 0;
        return atlas.pixel(
                sprite,
                Math.min((int) ((swapped ? y : x) * atlas.width(sprite)), atlas.width(sprite) - 1),
                Math.min((int) ((swapped ? x : y) * atlas.height(sprite)), atlas.height(sprite) - 1));
    }

    public static Image present(Canvas canvas) {
        canvas.present();
        return canvas.display().screenshot();
    }

    public static long count(Image image, int colour) {
        return Arrays.stream(image.pixels()).filter(pixel -> pixel == colour).count();
    }

    public static long differences(Image one, Image other) {
        assertThat(one.width()).isEqualTo(other.width());
        assertThat(one.height()).isEqualTo(other.height());
        return IntStream.range(0, one.pixels().length)
                .filter(i -> one.pixels()[i] != other.pixels()[i])
                .count();
    }

    /** Allows each channel the rounding of a blend. */
    public static void assertNear(int actual, int expected) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            assertThat(Math.abs((actual >> shift & 0xFF) - (expected >> shift & 0xFF)))
                    .as("%08X against %08X", actual, expected)
                    .isLessThanOrEqualTo(2);
        }
    }
}
