package quiver.harness.fork;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The JVM's exact count of allocated bytes, less those of the calling thread, which is JMH's own. */
final class AllocatedBytes {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final @Nullable Method total = findTotal();

    long byOtherThreads() {
        if (total == null) {
            long self = Thread.currentThread().getId();
            long[] others = Arrays.stream(threads.getAllThreadIds())
                    .filter(id -> id != self)
                    .toArray();
            return Arrays.stream(threads.getThreadAllocatedBytes(others))
                    .filter(bytes -> bytes > 0)
                    .sum();
        }
        try {
            return (long) total.invoke(threads) - threads.getCurrentThreadAllocatedBytes();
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
