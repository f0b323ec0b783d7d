package quiver.parallel;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import quiver.internal.parallel.Contention;
import quiver.internal.parallel.Guard;

/**
 * A fixed number of threads that share loops. The thread that calls {@link #run} is one of them.
 *
 * <pre>{@code
 * private final RangeTask heal = (worker, from, to) -> {
 *     for (int row = from; row < to; row++) health[row] = Math.min(health[row] + 1, FULL);
 * };
 *
 * workers.run(count, 4096, heal);
 * }</pre>
 *
 * <p>Nothing allocates. Waking a thread takes some microseconds, so a loop that fits one grain stays with its caller.
 * The caller never waits for a thread to wake: it takes over the ranges that the others have not begun. While other
 * programs keep the cores so busy that the help costs more than it gains, the caller runs the loops alone.
 *
 * <p>The other threads are daemons, which sleep while there is no work. They end on {@link #close}, or soon after this
 * object has been collected.
 */
public final class Workers implements AutoCloseable {
    public static final int MOST_THREADS = 256;

    private static final int MILLIS_FOR_A_HELPER_TO_END = 1000;

    private final AtomicBoolean claimed = new AtomicBoolean();
    private final Guard guard = new Guard();
    private final Contention contention;
    private final SharedLoop loop;
    private final Helper[] helpers;

    private boolean started;

    /** Whether the helpers were woken for the open loop. */
    private boolean shared;

    /** Starts all but one of this many threads. */
    public Workers(int threads) {
        checkThreads(threads);
        contention = Contention.among(threads);
        loop = new SharedLoop(threads);
        helpers = new Helper[threads - 1];
        for (int i = 0; i < helpers.length; i++) {
            helpers[i] = new Helper(loop, contention, guard, i + 1);
            helpers[i].start();
        }
    }

    /** Returns the number if it is from 1 to {@link #MOST_THREADS}. */
    public static int checkThreads(int threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new IllegalArgumentException(
                    "The number of threads must be from 1 to " + MOST_THREADS + ", not " + threads + ".");
        }
        return threads;
    }

    /** How many threads there are, counting the caller's. */
    public int count() {
        return helpers.length + 1;
    }

    /**
     * Runs the task on items 0 to {@code items - 1}, each once, and waits for the end. If ranges throw, the
     * exception of the first comes out, and later items may or may not have been handled. No range may wait for
     * another, since one thread may run them all.
     *
     * @param grain how many items are worth handing to another thread: about 20 microseconds of work, or more. Each
     *     range is one grain long, but for the last, on any number of threads.
     */
    public void run(int items, int grain, RangeTask task) {
        claim(items, grain);
        guard.setLooping(true);
        try {
            shared = isWorthSharing(items, grain);
            if (shared) {
                offer(items, grain, task);
                complete();
            } else {
                for (int from = 0, to; from < items; from = to) {
                    to = from + Math.min(grain, items - from);
                    task.run(0, from, to);
                }
            }
        } finally {
            guard.setLooping(false);
            claimed.setRelease(false);
        }
    }

    /**
     * As {@link #run}, but returns at once, so that the other threads work while the caller does something else. The
     * caller may change the world meanwhile. So the task may use only the world's terrain and data of its own, and whatever
     * else touches that data must call {@link #finish} first.
     */
    public void start(int items, int grain, RangeTask task) {
        claim(items, grain);
        started = true;
        shared = isWorthSharing(items, grain);
        offer(items, grain, task);
    }

    /**
     * Does what is left of a {@linkplain #start started} loop, if there is one, and throws what it threw. The next loop, a
     * change of the world's terrain and the end of a frame all call this.
     */
    public void finish() {
        if (started && guard.currentWorker() <= 0) {
            started = false;
            guard.setLooping(true);
            try {
                complete();
            } finally {
                guard.setLooping(false);
                claimed.setRelease(false);
            }
        }
    }

    /**
     * Whether other threads would help with a loop that began now. It varies from run to run, so use it only to choose
     * between two ways to the same result.
     */
    public boolean hasIdleThreads() {
        return helpers.length > 0
                && !helpers[0].isDismissed()
                && !guard.isLooping()
                && !started
                && contention.allowsSharing();
    }

    /** Whether the caller is inside {@link #run}, whatever the number of threads. */
    public boolean isRunning() {
        return guard.isLooping();
    }

    /** What refuses changes from inside these workers' loops, and from their worlds' rendering systems. */
    public ChangeGuard guard() {
        return guard;
    }

    /** One object for each worker, such as scratch space. */
    public <T> PerWorker<T> each(Supplier<? extends T> factory) {
        boolean wasMakingScratch = guard.setMakingScratch(true);
        try {
            return new PerWorker<>(guard, count(), factory);
        } finally {
            guard.setMakingScratch(wasMakingScratch);
        }
    }

    /** The threads other than the caller's, for tools that measure them. */
    public List<Thread> helperThreads() {
        return List.of(helpers);
    }

    /** Ends the other threads, and waits up to a second for each. Loops still work afterwards, on the caller's. */
    @Override
    public void close() {
        for (Helper helper : helpers) {
            helper.dismiss();
        }
        // Inside a loop, a helper would wait for itself or for the caller.
        if (!guard.isLooping()) {
            awaitHelpers();
        }
    }

    private void awaitHelpers() {
        try {
            for (Helper helper : helpers) {
                helper.join(MILLIS_FOR_A_HELPER_TO_END);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void claim(int items, int grain) {
        if (items < 0 || grain < 1) {
            throw new IllegalArgumentException(
                    "A loop needs 0 or more items and a grain of 1 or more, not " + items + " and " + grain + ".");
        }
        if (guard.isInAnothersFrame()) {
            throw busy();
        }
        finish();
        if (!claimed.compareAndSet(false, true)) {
            throw busy();
        }
        guard.takeOver();
    }

    private static IllegalStateException busy() {
        return new IllegalStateException(
                "These workers are busy. A parallel loop cannot start another, nor can a system with @Reads or @Writes, "
                        + "and worlds that run at the same time need workers of their own.");
    }

    private boolean isWorthSharing(int items, int grain) {
        return items > grain && helpers.length > 0 && contention.allowsSharing();
    }

    private void offer(int items, int grain, RangeTask task) {
        int ranges = loop.open(items, grain, task, shared);
        if (shared) {
            contention.loopStarted();
        }
        for (int i = 0; shared && i < Math.min(helpers.length, ranges - 1); i++) {
            helpers[i].wake();
        }
    }

    private void complete() {
        loop.help(0);
        if (shared) {
            contention.callerFinished();
            loop.await();
            contention.loopFinished();
        }
        loop.finish();
    }
}
