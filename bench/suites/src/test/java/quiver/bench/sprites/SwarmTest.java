package quiver.bench.sprites;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quiver.bench.pictures.Screenshots;
import quiver.render.atlas.Image;
import quiver.testing.Pictures;

class SwarmTest {
    @Test
    void bothContendersDrawTheSameMovingPicture() {
        Image expected = pictureAfter(30, "quiver");
        assertThat(Pictures.differences(pictureAfter(30, "gdxSpriteBatch"), expected))
                .isZero();
        assertThat(Pictures.differences(pictureAfter(31, "quiver"), expected)).isGreaterThan(500_000);
    }

    private static Image pictureAfter(int frames, String contender) {
        return Screenshots.after(frames, display -> Swarm.of(contender, display, 10_000));
    }
}
