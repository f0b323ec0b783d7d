package quiver.recording;

import java.util.concurrent.atomic.AtomicLong;
import quiver.internal.parallel.WorkerThread;

/**
 * When one worker helped with loops. The worker only notes the times, in a ring, and the world's thread commits them after
 * the frame. JFR allocates on each thread that commits, and on a worker that would count as a system's garbage.
 */
final class WorkLog implements WorkerThread.Watcher {
    /** The most loops that are noted in one frame. Each is worth tens of microseconds, so this is more than fits a step. */
    private static final int CAPACITY = 2048;

    private final WorkerThread thread;
    private final WorkEvent event;
    private final long[] starts = new long[CAPACITY];
    private final long[] ends = new long[CAPACITY];
    private final AtomicLong written = new AtomicLong();
    private final AtomicLong committed = new AtomicLong();

    // Only the worker uses this.
    private long start;

    WorkLog(WorkerThread thread) {
        this.thread = thread;
        event = new WorkEvent(thread);
    }

    void open() {
        thread.watch(this);
    }

    @Override
    public void workStarted() {
        start = System.nanoTime();
    }

    @Override
    public void workFinished() {
        long next = written.get();
        if (next - committed.get() < CAPACITY) {
            starts[slotOf(next)] = start;
            ends[slotOf(next)] = System.nanoTime();
            written.set(next + 1);
        }
    }

    /** Stops watching. Work that ends a moment after the frame is committed with the next. */
    void commit() {
        thread.watch(null);
        long end = written.get();
        for (long next = committed.get(); next < end; next++) {
            event.begin();
            event.age = System.nanoTime() - starts[slotOf(next)];
            event.length = ends[slotOf(next)] - starts[slotOf(next)];
            event.end();
            event.commit();
        }
        committed.set(end);
    }

    private static int slotOf(long entry) {
        return (int) (entry % CAPACITY);
    }
}
