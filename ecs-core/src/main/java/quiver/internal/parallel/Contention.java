package quiver.internal.parallel;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Decides whether sharing loops pays while other programs compete for the cores. It does not when a helper loses its core in
 * the middle of a range and keeps the caller waiting, or when the helper runs on the caller's own core.
 *
 * <p>So there is a balance. The CPU time of the helpers adds to it, and the time that the caller spends waiting or without
 * a core during a shared loop takes from it. When it runs out, the caller works alone for a while, and for twice as long
 * each time that the next try fails too. The clocks decide only who runs a range, so no result depends on them.
 */
public final class Contention {
    static final long SHORTEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(50);
    static final long LONGEST_PAUSE = 16 * SHORTEST_PAUSE;

    /** Enough to ride out a stray interruption, and little enough that a lasting one shows within a few frames. */
    static final long FULL_BALANCE = TimeUnit.MILLISECONDS.toNanos(16);

    // Reading the CPU clock is a system call, so the caller leaves it out during a run of short loops.
    private static final long SHORT_LOOP = TimeUnit.MICROSECONDS.toNanos(100);
    private static final int SHORT_LOOPS_TIMED = 8;

    /** Giving way for longer than this shows that another thread needs the core. */
    private static final long LONG_YIELD = TimeUnit.MICROSECONDS.toNanos(200);

    private final LongSupplier wallClock;
    private final LongSupplier cpuClock;
    private final AtomicLong helped = new AtomicLong();
    private volatile long wantedUntil;

    // Only the caller uses the rest.
    private long balance = FULL_BALANCE;
    private long nextPause = SHORTEST_PAUSE;
    private boolean paused;
    private long resumesAt;
    private int timedLoopsLeft = SHORT_LOOPS_TIMED;
    private long loopStart;
    private long cpuAtLoopStart;
    private long waitStart;
    private long withoutCore;

    // A helper adds its time only after it has released the caller, so a loop's costs are charged as the next one ends.
    private long lastWithoutCore;
    private long lastWait;

    Contention(LongSupplier wallClock, LongSupplier cpuClock) {
        this.wallClock = wallClock;
        this.cpuClock = cpuClock;
        wantedUntil = wallClock.getAsLong();
    }

    /** One thread has nobody to wait for, and is spared loading the JVM's management classes. */
    public static Contention among(int threads) {
        return new Contention(System::nanoTime, threads > 1 ? cpuClockIfAny() : System::nanoTime);
    }

    /** Whether the next loop should be offered to the helpers. */
    public boolean allowsSharing() {
        paused = paused && wallClock.getAsLong() - resumesAt < 0;
        return !paused;
    }

    /** The caller is about to wake the helpers. */
    public void loopStarted() {
        loopStart = wallClock.getAsLong();
        cpuAtLoopStart = timedLoopsLeft > 0 ? cpuClock.getAsLong() : 0;
    }

    /** The caller has run out of ranges, and from now on only waits. */
    public void callerFinished() {
        waitStart = wallClock.getAsLong();
        withoutCore = timedLoopsLeft > 0 ? waitStart - loopStart - (cpuClock.getAsLong() - cpuAtLoopStart) : 0;
    }

    public void loopFinished() {
        long now = wallClock.getAsLong();
        timedLoopsLeft = now - loopStart > SHORT_LOOP ? SHORT_LOOPS_TIMED : Math.max(0, timedLoopsLeft - 1);
        long help = helped.getAndSet(0);
        // Any longer spell without a core is the work of other programs, which would have taken it from one thread too.
        long displaced = Math.max(0, Math.min(lastWithoutCore, help));
        // Help is worth less than the time it takes, since the data must move between caches.
        balance += help * 3 / 4 - displaced - lastWait;
        lastWithoutCore = withoutCore;
        lastWait = now - waitStart;
        if (balance >= FULL_BALANCE) {
            balance = FULL_BALANCE;
            nextPause = SHORTEST_PAUSE;
        } else if (balance < 0) {
            balance = FULL_BALANCE / 2;
            paused = true;
            resumesAt = now + nextPause;
            nextPause = Math.min(2 * nextPause, LONGEST_PAUSE);
        }
    }

    /** For a helper, as it begins. Give the result to {@link #helperFinished}. */
    public long helperStarted() {
        return cpuClock.getAsLong();
    }

    /** Call after releasing the caller, since a thread is likely to lose its core as it reads the CPU clock. */
    public void helperFinished(long started) {
        helped.addAndGet(cpuClock.getAsLong() - started);
    }

    /** For an idle helper: gives way to any thread that wants its core. Returns whether none has done so lately. */
    @SuppressWarnings("ThreadPriorityCheck")
    public boolean offerCore() {
        long start = wallClock.getAsLong();
        Thread.yield();
        long now = wallClock.getAsLong();
        if (now - start > LONG_YIELD) {
            wantedUntil = now + SHORTEST_PAUSE;
        }
        return now - wantedUntil >= 0;
    }

    /** Without one, no thread ever seems to have lost its core. */
    private static LongSupplier cpuClockIfAny() {
        if (ModuleLayer.boot().findModule("java.management").isPresent()) {
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            if (threads.isCurrentThreadCpuTimeSupported() && threads.getCurrentThreadCpuTime() >= 0) {
                return threads::getCurrentThreadCpuTime;
            }
        }
        return System::nanoTime;
    }
}
