package quiver.testing;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the bytes that a piece of work allocates once it is warm. */
public final class Allocation {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int ROUNDS = 12;

    private Allocation() {}

    /**
     * Runs the work {@code times} times to warm it, then reports the fewest bytes of up to twelve more rounds. The
     * fewest, because the JVM itself allocates now and then on the thread whose code it is about to compile.
     */
    public static long bytesOnceWarm(int times, Runnable work) {
        bytes(times, work);
        long fewest = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS && fewest > 0; round++) {
            fewest = Math.min(fewest, bytes(times, work));
        }
        return fewest;
    }

    private static long bytes(int times, Runnable work) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < times; i++) {
            work.run();
        }
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
}
