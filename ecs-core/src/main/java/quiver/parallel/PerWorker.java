package quiver.parallel;

import java.util.function.Supplier;

/**
 * One object for each of some {@link Workers}, which gives a parallel loop scratch space without locks or garbage. Which
 * items a worker gets varies from run to run, so no result may depend on what its object held before.
 *
 * <pre>{@code
 * PerWorker<TileSet> scratch = workers.each(TileSet::new);
 * }</pre>
 */
public final class PerWorker<T> {
    /** Two cache lines, in longs. */
    private static final int PADDING = 16;

    private final SharedLoop loop;

    /** Objects alternate with padding, so that the collector tends to keep them off each other's cache lines. */
    private final Object[] spaced;

    PerWorker(SharedLoop loop, int workers, Supplier<? extends T> factory) {
        this.loop = loop;
        spaced = new Object[2 * workers];
        for (int worker = 0; worker < workers; worker++) {
            spaced[2 * worker] = factory.get();
            spaced[2 * worker + 1] = new long[PADDING];
        }
    }

    /** The calling thread's object. Outside a loop, that is worker 0's. */
    public T get() {
        return get(Helper.currentWorkerOf(loop));
    }

    @SuppressWarnings("unchecked")
    public T get(int worker) {
        return (T) spaced[2 * worker];
    }

    public int size() {
        return spaced.length / 2;
    }
}
