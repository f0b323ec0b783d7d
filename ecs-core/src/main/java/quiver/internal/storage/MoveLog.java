package quiver.internal.storage;

import java.util.Arrays;
import quiver.internal.parallel.Guard;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;

/**
 * Moves of a table's rows that its columns have yet to make. They are made a column at a time, so that their cache misses
 * overlap. Idle threads share the columns of a long log.
 */
final class MoveLog {
    private static final int MOVES_ON_ONE_THREAD = 256;
    private static final int MOVES_ON_SEVERAL = 8192;

    /** Fewer values than this move sooner than another thread can start. */
    private static final int LEAST_SHARED_VALUES = 16_384;

    private final Column[] columns;
    private final Workers workers;
    private final RangeTask moving = (worker, from, to) -> applyTo(from, to);

    /** Pairs of source and destination. */
    private final int[] pairs;

    private int length;
    private boolean holdsSwaps;

    /** How many times the columns have been shared: the measure that tests use. */
    int timesShared;

    MoveLog(Column[] columns, Workers workers) {
        this.columns = columns;
        this.workers = workers;
        pairs = new int[2 * (workers.count() > 1 && columns.length > 1 ? MOVES_ON_SEVERAL : MOVES_ON_ONE_THREAD)];
    }

    void add(int from, int to, boolean isSwap) {
        if (length == pairs.length || isSwap != holdsSwaps) {
            apply();
            holdsSwaps = isSwap;
        }
        pairs[length] = from;
        pairs[length + 1] = to;
        length += 2;
    }

    void apply() {
        if (length == 0) {
            return;
        }
        if (isWorthSharing()) {
            timesShared++;
            workers.run(columns.length, 1, moving);
            // Takes the log back from the other cores' caches in one sweep. Otherwise add() would wait for each line.
            Arrays.fill(pairs, 0, length, 0);
        } else {
            applyTo(0, columns.length);
        }
        length = 0;
    }

    /** Only in a frame are the workers surely this world's to use. */
    private boolean isWorthSharing() {
        return length / 2 * columns.length >= LEAST_SHARED_VALUES
                && Guard.of(workers).isSimulating()
                && workers.hasIdleThreads();
    }

    private void applyTo(int fromColumn, int toColumn) {
        for (int i = fromColumn; i < toColumn; i++) {
            if (holdsSwaps) {
                columns[i].swap(pairs, length);
            } else {
                columns[i].move(pairs, length);
            }
        }
    }
}
