package quiver.internal.parallel;

import org.jspecify.annotations.Nullable;

/** A thread that a {@link Guard} can tell from those of other workers, and of the game. */
public abstract class WorkerThread extends Thread {
    /** Is told, on the worker's thread, when that begins and ends its help with a loop. */
    public interface Watcher {
        void workStarted();

        void workFinished();
    }

    protected final int worker;
    protected final Guard guard;
    private volatile @Nullable Watcher watcher;

    protected WorkerThread(Guard guard, int worker) {
        super("quiver-worker-" + worker);
        this.guard = guard;
        this.worker = worker;
    }

    /** Sets the one watcher, or none for null. */
    public final void watch(@Nullable Watcher watcher) {
        this.watcher = watcher;
    }

    protected final @Nullable Watcher watcher() {
        return watcher;
    }

    /** Its number among the workers that have this guard. */
    final int numberUnder(Guard guard) {
        return this.guard == guard ? worker : Guard.NO_WORKER;
    }
}
