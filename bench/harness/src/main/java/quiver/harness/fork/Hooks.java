package quiver.harness.fork;

import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.InfraControl;

/**
 * The turn in progress, as JMH's generated code sees it once the gate has rewritten that code. It says which fixtures
 * are due, and counts the time and bytes between them. None of its methods runs inside a timed operation.
 */
public final class Hooks {
    private static final int FAILURE_POLL_MILLIS = 10;

    private static volatile @Nullable Hooks current;

    private final Cue cue;
    private final AllocatedBytes allocated;
    private final AtomicInteger settingUp;
    private final AtomicInteger running;
    private final CountDownLatch allSetUp = new CountDownLatch(1);
    private final AtomicLong uncounted = new AtomicLong();
    private volatile long bytesAtStart;
    private volatile long began;
    private volatile long bytes;
    private volatile long nanos;

    private Hooks(Cue cue, int threads, AllocatedBytes allocated) {
        this.cue = cue;
        this.allocated = allocated;
        settingUp = new AtomicInteger(threads);
        running = new AtomicInteger(threads);
    }

    static void begin(Cue cue, int threads, AllocatedBytes allocated) {
        current = new Hooks(cue, threads, allocated);
    }

    static Hooks current() {
        return Objects.requireNonNull(current);
    }

    public static boolean setsUp() {
        return current().cue.setsUp();
    }

    public static boolean tearsDown() {
        return current().cue.tearsDown();
    }

    /** Holds each worker until all have set up, so that no fixture overlaps what is counted. */
    public static void afterSetup(InfraControl control) throws InterruptedException {
        Hooks turn = current();
        if (turn.settingUp.decrementAndGet() == 0) {
            turn.bytesAtStart = turn.allocated.byOtherThreads();
            turn.began = System.nanoTime();
            turn.allSetUp.countDown();
        }
        while (turn.allSetUp.getCount() > 0 && !control.isFailing) {
            boolean unused = turn.allSetUp.await(FAILURE_POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** JMH itself holds the workers that finish first. */
    public static void beforeTeardown() {
        Hooks turn = current();
        if (turn.running.decrementAndGet() == 0) {
            turn.stopCounting();
        }
    }

    /** Comes before a call whose bytes are not the benchmark's, and gives the argument for {@link #resumeCounting}. */
    public static long pauseCounting() {
        return current().allocated.byThisThread();
    }

    public static void resumeCounting(long pausedAt) {
        Hooks turn = current();
        long bytes = turn.allocated.byThisThread() - pausedAt;
        // Workers that have nothing to add must not contend.
        if (bytes > 0) {
            turn.uncounted.addAndGet(bytes);
        }
    }

    /** Older versions of JMH take a worker that timed out past {@link #beforeTeardown}. */
    void end() {
        if (running.get() > 0) {
            stopCounting();
        }
    }

    Cue cue() {
        return cue;
    }

    long bytes() {
        return bytes;
    }

    long nanos() {
        return nanos;
    }

    private void stopCounting() {
        nanos = System.nanoTime() - began;
        bytes = Math.max(0, allocated.byOtherThreads() - bytesAtStart - uncounted.get());
    }
}
