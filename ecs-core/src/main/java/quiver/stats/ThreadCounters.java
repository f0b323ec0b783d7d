package quiver.stats;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** The JVM's counters of a thread's allocated bytes and CPU time. Reading them allocates nothing. */
public final class ThreadCounters {
    private ThreadCounters() {}

    /** Fails if the JVM does not count bytes, since every frame would then seem to allocate nothing. */
    public static ThreadMXBean get() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        if (!threads.isThreadAllocatedMemoryEnabled()) {
            throw new IllegalStateException("This JVM has its count of allocated bytes per thread turned off.");
        }
        return threads;
    }
}
