package quiver.internal.parallel;

/** A thread that a {@link Guard} can tell from those of other workers, and of the game. */
public abstract class WorkerThread extends Thread {
    protected final int worker;
    private final Guard guard;

    protected WorkerThread(Guard guard, int worker) {
        super("quiver-worker-" + worker);
        this.guard = guard;
        this.worker = worker;
    }

    /** Its number among the workers that have this guard. */
    final int numberUnder(Guard guard) {
        return this.guard == guard ? worker : Guard.NO_WORKER;
    }
}
