package quiver.internal.parallel;

import java.util.function.LongSupplier;
import quiver.parallel.Workers;

/**
 * Times a loop over the members of a crowd, to say whether its next run is worth sharing. A short run is not: the
 * members' data would go to another core's cache, and the rest of the frame would wait to get it back.
 *
 * <p>The clock decides only who runs a range, so no result depends on it.
 */
public final class LoopCost {
    /** The least work that is shared. */
    static final long LONG_RUN_NANOS = 200_000;

    private static final long RANGE_NANOS = 40_000;

    /** How far one run can raise the estimate, since a slow one may only mean that the thread was paused. */
    private static final double MOST_RISE = 1.25;

    private final LongSupplier clock;

    /** Until the first run has been timed, any is shared. */
    private double nanosPerItem = Double.NaN;

    // Of the run in progress.
    private long start;
    private double itemsPerThread;

    public LoopCost() {
        this(System::nanoTime);
    }

    LoopCost(LongSupplier clock) {
        this.clock = clock;
    }

    /** Returns whether this run, of so many items, is long enough to share. */
    public boolean startRun(Workers workers, int items) {
        // A loop in the background would otherwise end on this one's time.
        workers.finish();
        boolean isLong = Double.isNaN(nanosPerItem) || items * nanosPerItem >= LONG_RUN_NANOS;
        // A shared run counts as the work of two threads, since any further ones may idle.
        itemsPerThread = isLong && workers.hasIdleThreads() ? items / 2.0 : items;
        start = clock.getAsLong();
        return isLong;
    }

    /** How many items are worth handing to another thread, up to a limit. */
    public int grain(int most) {
        return Double.isNaN(nanosPerItem) ? most : (int) Math.max(1, Math.min(RANGE_NANOS / nanosPerItem, most));
    }

    public void endRun() {
        if (itemsPerThread > 0) {
            double latest = (clock.getAsLong() - start) / itemsPerThread;
            nanosPerItem = Double.isNaN(nanosPerItem) ? latest : Math.min(latest, MOST_RISE * nanosPerItem + 1);
        }
    }
}
