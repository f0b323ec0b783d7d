package quiver.state;

/** State that cannot be stored, or a snapshot or file that cannot be loaded. Nothing was changed. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public SaveException(String message) {
        super(message);
    }
}
