package quiver.testing;

import java.util.List;
import quiver.internal.stats.ThreadCounters;
import quiver.parallel.Workers;
import quiver.stats.Preloader;

/** Counts the bytes that a piece of work allocates once it is warm. */
public final class Allocation {
    /** Enough runs for work that uses reflection: newer JDKs compile each field's accessor on its 128th use. */
    public static final int RUNS_TO_WARM_REFLECTION = 130;

    private Allocation() {}

    /**
     * Runs the work {@code times} times to warm it, preloads, and reports every byte of as many runs more. That is a
     * budget's rule. Give enough runs for everything to happen in the first half, and for a leak to show in the second.
     */
    public static long bytesOnceWarm(int times, Runnable work) {
        return bytesOnceWarm(times, new Workers(1), work);
    }

    /** The same, counting the workers' threads too. */
    public static long bytesOnceWarm(int times, Workers workers, Runnable work) {
        ThreadCounters counters = new ThreadCounters(workers);
        bytes(counters, times, work);
        Preloader.preload(List.of(work.getClass()));
        return bytes(counters, times, work);
    }

    private static long bytes(ThreadCounters counters, int times, Runnable work) {
        long before = counters.allocatedBytes();
        for (int i = 0; i < times; i++) {
            work.run();
        }
        return counters.allocatedBytes() - before;
    }
}
