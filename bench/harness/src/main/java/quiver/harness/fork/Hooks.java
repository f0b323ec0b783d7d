package quiver.harness.fork;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.ThreadParams;
import org.openjdk.jmh.results.BenchmarkTaskResult;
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
    private final int member;
    private final AtomicInteger settingUp;
    private final AtomicInteger running;
    private final CountDownLatch allSetUp = new CountDownLatch(1);
    private final AtomicLong uncounted = new AtomicLong();
    private final AtomicLong timedOperations = new AtomicLong();
    private final AtomicLong allOperations = new AtomicLong();

    /** The workers of a group's other members, with the bytes that each had allocated when the turn began. */
    private final Map<Thread, Long> bystanders = new ConcurrentHashMap<>();

    private volatile long bytesAtStart;
    private volatile long began;
    private volatile long bytes;
    private volatile long nanos;

    private Hooks(Cue cue, int threads, int member, AllocatedBytes allocated) {
        this.cue = cue;
        this.member = member;
        this.allocated = allocated;
        settingUp = new AtomicInteger(threads);
        running = new AtomicInteger(threads);
    }

    /** The member is the index of the one whose bytes and operations count, and 0 outside a group. */
    static void begin(Cue cue, int threads, int member, AllocatedBytes allocated) {
        current = new Hooks(cue, threads, member, allocated);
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
    public static void afterSetup(InfraControl control, ThreadParams worker) throws InterruptedException {
        Hooks turn = current();
        if (worker.getSubgroupIndex() != turn.member) {
            turn.bystanders.put(Thread.currentThread(), turn.allocated.byThisThread());
        }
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
        Long before = turn.bystanders.get(Thread.currentThread());
        if (before != null) {
            turn.uncounted.addAndGet(turn.allocated.byThisThread() - before);
        }
        if (turn.running.decrementAndGet() == 0) {
            turn.stopCounting();
        }
    }

    /** JMH itself keeps only the sum of a group's operations. */
    public static void finished(BenchmarkTaskResult result) {
        Hooks turn = current();
        if (!turn.bystanders.containsKey(Thread.currentThread())) {
            turn.timedOperations.addAndGet(result.getMeasuredOps());
            turn.allOperations.addAndGet(result.getAllOps());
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
        if (bytes > 0 && !turn.bystanders.containsKey(Thread.currentThread())) {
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

    long timedOperations() {
        return timedOperations.get();
    }

    long allOperations() {
        return allOperations.get();
    }

    long nanos() {
        return nanos;
    }

    private void stopCounting() {
        nanos = System.nanoTime() - began;
        bytes = Math.max(0, allocated.byOtherThreads() - bytesAtStart - uncounted.get());
    }
}
