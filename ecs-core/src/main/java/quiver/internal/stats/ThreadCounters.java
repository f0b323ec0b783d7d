package quiver.internal.stats;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import quiver.parallel.Workers;

/** The JVM's counters for the calling thread and a world's other threads. Reading them allocates nothing. */
public final class ThreadCounters {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final boolean hasCpuClock = threads.isCurrentThreadCpuTimeSupported() && threads.isThreadCpuTimeEnabled();
    private final long[] helperIds;
    private final long[] helperBytes;

    /** Fails if the JVM does not count bytes, since every frame would then seem to allocate nothing. */
    public ThreadCounters(Workers workers) {
        if (!threads.isThreadAllocatedMemoryEnabled()) {
            throw new IllegalStateException("This JVM has its count of allocated bytes per thread turned off.");
        }
        helperIds = workers.helperThreads().stream().mapToLong(Thread::getId).toArray();
        helperBytes = new long[helperIds.length];
    }

    /** What all of the threads have allocated so far. */
    public long allocatedBytes() {
        long bytes = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < helperIds.length; i++) {
            // A thread that has ended reads as -1.
            helperBytes[i] = Math.max(helperBytes[i], threads.getThreadAllocatedBytes(helperIds[i]));
            bytes += helperBytes[i];
        }
        return bytes;
    }

    /** The calling thread's CPU time, or the time that has passed on a JVM that cannot tell. */
    public long cpuNanos() {
        return hasCpuClock ? threads.getCurrentThreadCpuTime() : System.nanoTime();
    }
}
