package quiver.render.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Month;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.testing.Pictures;

class AtlasTest {
    private final AtlasBuilder art = Atlas.builder();

    @Test
    void looseImagesOfAnySizeKeepTheirPixels() {
        Random random = new Random(1);
        Map<Integer, Image> images = new HashMap<>();
        for (int i = 0; i < 300; i++) {
            Image image = Pictures.noise(1 + random.nextInt(i == 0 ? 900 : 40), 1 + random.nextInt(40), i);
            images.put(art.add(image), image);
        }
        Atlas atlas = art.build();
        images.forEach((sprite, image) ->
                assertThat(Pictures.differences(imageOf(atlas, sprite), image)).isZero());
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 20, 15", "1, 2, 28, 21", "1, 2, 27, 20", "3, 0, 26, 21"})
    void aSheetIsCutByItsMarginAndSpacing(int margin, int spacing, int width, int height) {
        Image image = Pictures.noise(width, height, 2);
        Sheet sheet = art.sheet(image, 5, 5, margin, spacing);
        assertThat(sheet).isEqualTo(new Sheet(1, 4, 3));
        Image last = image.crop(margin + 3 * (5 + spacing), margin + 2 * (5 + spacing), 5, 5);
        assertThat(sheet.at(3, 2)).isEqualTo(sheet.get(11));
        assertThat(sheet.get(Month.DECEMBER)).isEqualTo(sheet.get(11));
        assertThat(Pictures.differences(imageOf(art.build(), sheet.at(3, 2)), last))
                .isZero();
    }

    @Test
    void anAnimationShowsEachFrameForItsTimeAndKeepsFlips() {
        Sheet sheet = art.sheet(Pictures.noise(8, 4, 3), 4, 4);
        int blink = art.animation(new int[] {sheet.get(0), sheet.get(1)}, new int[] {100, 20});
        Atlas atlas = art.build();
        assertThat(LongStream.of(0, 99, 100, 119, 120, -1).mapToInt(millis -> atlas.frame(blink, millis)))
                .containsExactly(1, 1, 2, 2, 1, 2);
        assertThat(atlas.frame(blink | Sprites.FLIP_X, 100)).isEqualTo(2 | Sprites.FLIP_X);
        assertThat(atlas.frame(1, 100)).isEqualTo(1);
    }

    @Test
    void everyPrintableCharacterHasAGlyphOfItsOwn() {
        Atlas atlas = art.build();
        assertThat(IntStream.rangeClosed(' ', '~')
                        .mapToObj(c -> Arrays.toString(
                                imageOf(atlas, atlas.font().glyph((char) c)).pixels())))
                .doesNotHaveDuplicates();
    }

    @Test
    void mistakesAreNamedAndAddNothing() {
        int small = art.add(new Image(2, 2));
        int large = art.add(new Image(4, 4));
        assertThatThrownBy(() -> art.sheet(new Image(8, 8), 16, 16)).hasMessageContaining("holds no 16x16");
        assertThatThrownBy(() -> art.animation(100, small, large)).hasMessageContaining("one size");
        assertThatThrownBy(() -> art.animation(0, small)).hasMessageContaining("at least 1 ms");
        assertThatThrownBy(() -> art.animation(100)).hasMessageContaining("at least one frame");
        assertThatThrownBy(() -> art.animation(100, 9)).hasMessageContaining("9 is not");
        assertThatThrownBy(() -> art.build().width(5000)).hasMessageContainingAll("5000", "1 to 2");
    }

    private static Image imageOf(Atlas atlas, int sprite) {
        Image image = new Image(atlas.width(sprite), atlas.height(sprite));
        Arrays.setAll(image.pixels(), i -> atlas.pixel(sprite, i % image.width(), i / image.width()));
        return image;
    }
}
