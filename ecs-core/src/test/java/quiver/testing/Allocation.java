package quiver.testing;

import quiver.parallel.Workers;
import quiver.stats.ThreadCounters;

/** Counts the bytes that a piece of work allocates once it is warm. */
public final class Allocation {
    private static final int ROUNDS = 12;

    private Allocation() {}

    /**
     * Runs the work {@code times} times to warm it, then reports the fewest bytes of up to twelve more rounds. The
     * fewest, because the JVM itself allocates now and then on the thread whose code it is about to compile.
     */
    public static long bytesOnceWarm(int times, Runnable work) {
        return bytesOnceWarm(times, new Workers(1), work);
    }

    /** The same, counting the workers' threads too. */
    public static long bytesOnceWarm(int times, Workers workers, Runnable work) {
        ThreadCounters counters = new ThreadCounters(workers);
        bytes(counters, times, work);
        long fewest = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS && fewest > 0; round++) {
            fewest = Math.min(fewest, bytes(counters, times, work));
        }
        return fewest;
    }

    private static long bytes(ThreadCounters counters, int times, Runnable work) {
        long before = counters.allocatedBytes();
        for (int i = 0; i < times; i++) {
            work.run();
        }
        return counters.allocatedBytes() - before;
    }
}
