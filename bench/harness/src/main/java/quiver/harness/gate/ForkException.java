package quiver.harness.gate;

/** Carries one benchmark's failure up to the gate, which notes it and goes on with the next. */
final class ForkException extends Exception {
    private static final long serialVersionUID = 1;

    final transient Failure failure;

    ForkException(Failure failure) {
        super(failure.message());
        this.failure = failure;
    }
}
