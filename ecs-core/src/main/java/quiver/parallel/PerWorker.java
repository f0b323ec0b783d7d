package quiver.parallel;

import java.util.function.Supplier;
import quiver.internal.parallel.Guard;
import quiver.internal.parallel.PerThread;

/**
 * One object for each of some {@link Workers}, which gives a parallel loop scratch space without locks or garbage. Which
 * items a worker gets varies from run to run, so no result may depend on what its object held before. Each object grows
 * by itself, so a worker may allocate late in a run, the first time that the largest query falls to it.
 *
 * <pre>{@code
 * PerWorker<TileSet> scratch = workers.each(TileSet::new);
 * }</pre>
 */
public final class PerWorker<T> {
    /** Two cache lines, in longs. */
    private static final int PADDING = 16;

    private final Guard guard;
    private final PerThread<T> ofOtherThreads;

    /** Objects alternate with padding, so that the collector tends to keep them off each other's cache lines. */
    private final Object[] spaced;

    PerWorker(Guard guard, int workers, Supplier<? extends T> factory) {
        this.guard = guard;
        ofOtherThreads = new PerThread<>(factory);
        spaced = new Object[2 * workers];
        for (int worker = 0; worker < workers; worker++) {
            spaced[2 * worker] = factory.get();
            spaced[2 * worker + 1] = new long[PADDING];
        }
    }

    /** The calling thread's object. The thread that runs the loops has worker 0's, and any other gets a new one. */
    public T get() {
        int worker = guard.currentWorker();
        return worker == Guard.NO_WORKER ? ofOtherThreads.get() : get(worker);
    }

    @SuppressWarnings("unchecked")
    public T get(int worker) {
        return (T) spaced[2 * worker];
    }

    public int size() {
        return spaced.length / 2;
    }
}
