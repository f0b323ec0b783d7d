package quiver.bench.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quiver.bench.pictures.Screenshots;
import quiver.render.atlas.Image;
import quiver.testing.Pictures;

class PageTest {
    @Test
    void allContendersDrawTheSameChangingPicture() {
        Image expected = pictureAfter(2, "quiver");
        assertThat(Pictures.differences(pictureAfter(2, "gdxBitmapFont"), expected))
                .isZero();
        assertThat(Pictures.differences(pictureAfter(2, "gdxGlyphRegions"), expected))
                .isZero();
        assertThat(Pictures.differences(pictureAfter(3, "quiver"), expected)).isGreaterThan(1_900_000);
    }

    private static Image pictureAfter(int frames, String contender) {
        return Screenshots.after(frames, display -> Page.of(contender, display));
    }
}
