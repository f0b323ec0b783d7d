package quiver.bench.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quiver.bench.pictures.Screenshots;
import quiver.render.atlas.Image;
import quiver.testing.Pictures;

class ScrollTest {
    @Test
    void allContendersDrawTheSameMovingPicture() {
        Image expected = pictureAfter(777, "quiver");
        assertThat(Pictures.differences(pictureAfter(777, "gdxPlain"), expected))
                .isZero();
        assertThat(Pictures.differences(pictureAfter(777, "gdxCached"), expected))
                .isZero();
        assertThat(Pictures.differences(pictureAfter(778, "quiver"), expected)).isGreaterThan(1_000_000);
    }

    private static Image pictureAfter(int frames, String contender) {
        return Screenshots.after(frames, display -> Scroll.of(contender, display));
    }
}
