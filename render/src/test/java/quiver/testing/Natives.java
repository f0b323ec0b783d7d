package quiver.testing;

import org.opentest4j.TestAbortedException;
import quiver.render.display.Display;
import quiver.render.display.DisplayException;

/** Lets a test skip when the machine lacks something, or fail under {@code -Dquiver.requireNatives=true}, as in CI. */
public final class Natives {
    private Natives() {}

    /** An offscreen display on real OpenGL. */
    public static Display offscreen(int width, int height) {
        return offscreen(width, height, 1);
    }

    public static Display offscreen(int width, int height, float scale) {
        try {
            return Display.offscreen(width, height, scale);
        } catch (DisplayException e) {
            throw missing(e.getMessage());
        }
    }

    /** Goes on only if there is OpenGL. No display may be open. */
    public static void assumeOpenGl() {
        offscreen(1, 1).close();
    }

    /** What to throw to end the calling test for want of something. */
    public static RuntimeException missing(String reason) {
        return Boolean.getBoolean("quiver.requireNatives")
                ? new IllegalStateException(reason)
                : new TestAbortedException(reason);
    }
}
