package quiver.internal.parallel;

import java.util.concurrent.TimeUnit;

/** How long each of a few tasks took when it last ran. That decides who runs them next time, and never a result. */
public final class TaskTimes {
    /** About what it costs to wake a thread and move some data to its cache. */
    private static final long WORTH_SHARING = TimeUnit.MICROSECONDS.toNanos(20);

    private final long[] nanos;

    public TaskTimes(int tasks) {
        nanos = new long[tasks];
    }

    /** Any thread may time a task that no other is timing. */
    public void start(int task) {
        nanos[task] = -System.nanoTime();
    }

    public void stop(int task) {
        nanos[task] += System.nanoTime();
    }

    /** Whether enough could run beside the longest task. */
    public boolean areWorthSharing() {
        long longest = 0;
        for (long each : nanos) {
            longest = Math.max(longest, each);
        }
        return total() - longest > WORTH_SHARING;
    }

    /**
     * Divides a span among the tasks in proportion to their times. The array holds a clock's reading before the first task
     * and after each, from this index on. The first and the last stay as they are.
     */
    public void apportion(long[] readings, int first) {
        double scale = (double) (readings[first + nanos.length] - readings[first]) / Math.max(1, total());
        for (int task = 0; task < nanos.length - 1; task++) {
            readings[first + task + 1] = readings[first + task] + (long) (nanos[task] * scale);
        }
    }

    private long total() {
        long total = 0;
        for (long each : nanos) {
            total += each;
        }
        return total;
    }
}
