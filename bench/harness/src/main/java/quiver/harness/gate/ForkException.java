package quiver.harness.gate;

/** Carries one benchmark's failure up to the gate, which notes it and goes on with the next. */
final class ForkException extends Exception {
    private static final long serialVersionUID = 1;

    final transient Failure failure;
    final transient Side side;

    /** Whether the JVM started and came as far as the benchmark. */
    final boolean started;

    ForkException(Failure failure, Side side, boolean started) {
        super(failure.message());
        this.failure = failure;
        this.side = side;
        this.started = started;
    }
}
