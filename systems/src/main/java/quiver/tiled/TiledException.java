package quiver.tiled;

/** A Tiled file that cannot be used as it is written. The message is one line: the file, the line and the cause. */
public final class TiledException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    TiledException(String message) {
        super(message);
    }
}
