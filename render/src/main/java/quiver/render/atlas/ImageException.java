package quiver.render.atlas;

import org.jspecify.annotations.Nullable;

/** An image or a font could not be read or written. The message names it. */
public final class ImageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ImageException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
