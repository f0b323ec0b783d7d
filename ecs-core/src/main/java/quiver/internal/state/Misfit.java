package quiver.internal.state;

/** Says what is wrong with a stored object. Whoever knows the field that it is for names that. */
final class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    Misfit(String message) {
        super(message);
    }
}
