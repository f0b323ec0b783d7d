package quiver.harness.fork;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The JVM's exact count of allocated bytes, less those of the thread that made this, which is JMH's own. */
final class AllocatedBytes {
    /** After so many calls JDK 17 generates a class for a reflected method, whose bytes must not fall in a turn. */
    private static final int CALLS_BEFORE_INFLATION = 17;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final @Nullable Method total = findTotal();
    private final long self = Thread.currentThread().getId();

    AllocatedBytes() {
        for (int call = 0; call < CALLS_BEFORE_INFLATION; call++) {
            byOtherThreads();
            byThisThread();
        }
    }

    long byThisThread() {
        return threads.getCurrentThreadAllocatedBytes();
    }

    long byOtherThreads() {
        if (total == null) {
            long[] others = Arrays.stream(threads.getAllThreadIds())
                    .filter(id -> id != self)
                    .toArray();
            return Arrays.stream(threads.getThreadAllocatedBytes(others))
                    .filter(bytes -> bytes > 0)
                    .sum();
        }
        try {
            return (long) total.invoke(threads) - threads.getThreadAllocatedBytes(self);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This JVM cannot count allocated bytes.", e);
        }
    }

    /** Only this counter includes threads that have ended, and early updates of JDK 17 lack it. */
    private static @Nullable Method findTotal() {
        try {
            return ThreadMXBean.class.getMethod("getTotalThreadAllocatedBytes");
        } catch (NoSuchMethodException e) {
            return null;
        }
    }
}
