package quiver.parallel;

import java.lang.ref.WeakReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A worker other than the caller. After a loop it stays awake briefly, since a frame's loops come close together. */
final class Helper extends Thread {
    private static final int SPINS_BEFORE_SLEEP = 1 << 14;
    private static final long NANOS_BETWEEN_OWNER_CHECKS = TimeUnit.SECONDS.toNanos(1);

    private final WeakReference<Workers> owner;
    private final SharedLoop loop;
    private final int worker;
    private volatile boolean asleep;
    private volatile boolean dismissed;

    Helper(Workers owner, SharedLoop loop, int worker) {
        super("quiver-worker-" + worker);
        this.owner = new WeakReference<>(owner);
        this.loop = loop;
        this.worker = worker;
        setDaemon(true);
    }

    /** The calling thread's number among the workers of a loop. */
    static int currentWorkerOf(SharedLoop loop) {
        return Thread.currentThread() instanceof Helper helper && helper.loop == loop ? helper.worker : 0;
    }

    @Override
    public void run() {
        int spins = 0;
        while (!dismissed && !owner.refersTo(null)) {
            if (loop.hasWork()) {
                loop.help(worker);
                spins = 0;
            } else if (spins < SPINS_BEFORE_SLEEP) {
                spins++;
                Thread.onSpinWait();
            } else {
                sleepUntilWoken();
            }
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

    private void sleepUntilWoken() {
        // A task may have left the thread interrupted, and then it could never sleep.
        var unused = Thread.interrupted();
        asleep = true;
        // Work that came before the flag was set has woken nobody.
        if (!loop.hasWork()) {
            LockSupport.parkNanos(NANOS_BETWEEN_OWNER_CHECKS);
        }
        asleep = false;
    }
}
