package quiver.parallel;

import java.lang.ref.WeakReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import quiver.internal.parallel.Contention;
import quiver.internal.parallel.Guard;
import quiver.internal.parallel.WorkerThread;

/**
 * A worker other than the caller. After a loop it stays awake briefly, and for longer while a frame is running and nobody
 * else wants its core: waking takes as long as a short loop does.
 */
final class Helper extends WorkerThread {
    private static final int SPINS_BETWEEN_YIELDS = 1 << 11;
    private static final int SPINS_BEFORE_SLEEP = 1 << 14;
    private static final int SPINS_WITHIN_A_FRAME = 1 << 17;
    private static final long NANOS_BETWEEN_OWNER_CHECKS = TimeUnit.SECONDS.toNanos(1);

    /** Weak, since an unfinished loop refers to its task, and through that to a world that may have been dropped. */
    private final WeakReference<SharedLoop> loop;

    private final Contention contention;
    private volatile boolean asleep;
    private volatile boolean dismissed;

    Helper(SharedLoop loop, Contention contention, Guard guard, int worker) {
        super(guard, worker);
        this.contention = contention;
        this.loop = new WeakReference<>(loop);
        setDaemon(true);
    }

    @Override
    public void run() {
        while (!dismissed && !loop.refersTo(null)) {
            helpUntilIdle();
            sleepUntilWoken();
        }
    }

    void wake() {
        if (asleep) {
            LockSupport.unpark(this);
        }
    }

    void dismiss() {
        dismissed = true;
        LockSupport.unpark(this);
    }

    boolean isDismissed() {
        return dismissed;
    }

    private void helpUntilIdle() {
        SharedLoop shared = loop.get();
        int spins = SPINS_WITHIN_A_FRAME;
        while (shared != null && !dismissed) {
            if (shared.hasWork()) {
                help(shared);
                spins = 0;
            } else if (!staysAwake(++spins)) {
                return;
            }
        }
    }

    /** One round of waiting for work. */
    private boolean staysAwake(int spins) {
        Thread.onSpinWait();
        if (spins % SPINS_BETWEEN_YIELDS != 0) {
            return spins < SPINS_WITHIN_A_FRAME;
        }
        boolean coreIsFree = contention.offerCore();
        return spins < SPINS_BEFORE_SLEEP || (coreIsFree && guard.isSimulating());
    }

    private void help(SharedLoop shared) {
        Watcher watching = watcher();
        if (watching != null) {
            watching.workStarted();
        }
        long started = contention.helperStarted();
        shared.help(worker);
        contention.helperFinished(started);
        if (watching != null) {
            watching.workFinished();
        }
    }

    private boolean hasWork() {
        SharedLoop shared = loop.get();
        return shared != null && shared.hasWork();
    }

    private void sleepUntilWoken() {
        // A task may have left the thread interrupted, and then it could never sleep.
        var unused = Thread.interrupted();
        asleep = true;
        // Work that came before the flag was set has woken nobody.
        if (!dismissed && !hasWork()) {
            LockSupport.parkNanos(NANOS_BETWEEN_OWNER_CHECKS);
        }
        asleep = false;
    }
}
