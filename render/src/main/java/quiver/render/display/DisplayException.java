package quiver.render.display;

import org.jspecify.annotations.Nullable;

/** There is no screen to open a window on, or no OpenGL 3.3. The message says which. */
public final class DisplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What is missing. */
    public enum Missing {
        /** No desktop can be reached. An offscreen display may still work. */
        SCREEN,
        /** No driver gives OpenGL 3.3 core, LWJGL's native libraries did not load, or macOS refuses this thread. */
        OPENGL
    }

    private final Missing missing;

    DisplayException(Missing missing, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.missing = missing;
    }

    public Missing missing() {
        return missing;
    }
}
