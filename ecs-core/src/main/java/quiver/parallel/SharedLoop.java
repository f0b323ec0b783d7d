package quiver.parallel;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.Failures;

/**
 * The loop that is being shared, cut into ranges. Each worker has a lane of neighbouring ranges, which it takes from the
 * front, so the same data meets the same cache frame after frame. Then it takes from the backs of the others' lanes.
 */
final class SharedLoop {
    private static final int NONE = -1;

    /** Keeps each lane on cache lines of its own. */
    private static final int SPACING = 16;

    private static final int SPINS_BEFORE_YIELDING = 1 << 12;
    private static final RangeTask NO_TASK = (worker, from, to) -> {};

    private final int workers;

    /** A lane is its first range in the high half of a long, and its end in the low half. */
    private final AtomicLongArray lanes;

    private final AtomicInteger unfinished = new AtomicInteger();

    // Written before the lanes are, and read only by one who has taken a range, so never while they change.
    private RangeTask task = NO_TASK;
    private int items;
    private int grain;

    private volatile boolean shared;
    private @Nullable Throwable failure;
    private int failedRange;

    SharedLoop(int workers) {
        this.workers = workers;
        lanes = new AtomicLongArray((workers + 1) * SPACING);
        rehearse();
    }

    /** The JVM allocates when it first runs each atomic operation, and the first shared loop may come long after a warm-up. */
    private void rehearse() {
        open(1, 1, NO_TASK, false);
        help(0);
        finish();
    }

    /** Begins a loop, and returns its number of ranges. One that is not shared draws no helper, even if some are awake. */
    int open(int items, int grain, RangeTask task, boolean shared) {
        this.shared = shared;
        this.items = items;
        this.grain = grain;
        this.task = task;
        int ranges = Math.floorDiv(items - 1, grain) + 1;
        unfinished.set(ranges);
        for (int worker = 0; worker < workers; worker++) {
            long first = (long) ranges * worker / workers;
            long end = (long) ranges * (worker + 1) / workers;
            lanes.set(slotOf(worker), first << Integer.SIZE | end);
        }
        return ranges;
    }

    boolean hasWork() {
        for (int worker = 0; worker < workers; worker++) {
            if (!isEmpty(lanes.get(slotOf(worker)))) {
                return shared;
            }
        }
        return false;
    }

    /** Runs ranges until none is left to take. */
    void help(int worker) {
        int done = 0;
        for (int turn = 0; turn < workers; turn++) {
            int slot = slotOf((worker + turn) % workers);
            for (int range = take(slot, turn == 0); range != NONE; range = take(slot, turn == 0)) {
                run(worker, range);
                done++;
            }
        }
        unfinished.addAndGet(-done);
    }

    /** Waits for the ranges that others have taken. */
    void await() {
        for (long spins = 0; unfinished.get() > 0; spins++) {
            if (spins < SPINS_BEFORE_YIELDING) {
                Thread.onSpinWait();
            } else {
                yieldToHelpers();
            }
        }
    }

    /** Waits, and throws what the first range to fail threw. */
    void finish() {
        await();
        // A helper must not keep the task, and through it a whole world, from being collected.
        task = NO_TASK;
        Throwable thrown = failure;
        failure = null;
        Failures.throwIfAny(thrown);
    }

    /** With more threads than cores, the one that is being waited for may need this core. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static void yieldToHelpers() {
        Thread.yield();
    }

    private int take(int slot, boolean fromFront) {
        for (long lane = lanes.get(slot); !isEmpty(lane); lane = lanes.get(slot)) {
            if (lanes.compareAndSet(slot, lane, fromFront ? lane + (1L << Integer.SIZE) : lane - 1)) {
                return fromFront ? (int) (lane >>> Integer.SIZE) : (int) lane - 1;
            }
        }
        return NONE;
    }

    private void run(int worker, int range) {
        int from = range * grain;
        try {
            task.run(worker, from, from + Math.min(grain, items - from));
        } catch (Throwable thrown) {
            noteFailure(range, thrown);
        }
    }

    private synchronized void noteFailure(int range, Throwable thrown) {
        if (failure == null || range < failedRange) {
            failure = thrown;
            failedRange = range;
        }
    }

    private static boolean isEmpty(long lane) {
        return (int) (lane >>> Integer.SIZE) == (int) lane;
    }

    private static int slotOf(int worker) {
        return (worker + 1) * SPACING - SPACING / 2;
    }
}
