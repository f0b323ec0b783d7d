package quiver.bench.pictures;

import java.util.function.Function;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.testing.Natives;

/** Shows what a contender draws. */
public final class Screenshots {
    private Screenshots() {}

    /** Draws the first frame too, so that anything left over from it would show. */
    public static Image after(int frames, Function<Display, Picture> contender) {
        try (Display display = Natives.offscreen(Frames.WIDTH, Frames.HEIGHT)) {
            Picture picture = contender.apply(display);
            for (int frame = 1; frame <= frames; frame++) {
                picture.advance();
                if (frame == 1 || frame == frames) {
                    picture.submit();
                    picture.finish();
                }
            }
            return display.screenshot();
        }
    }
}
