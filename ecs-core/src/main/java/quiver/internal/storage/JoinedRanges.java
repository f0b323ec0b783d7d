package quiver.internal.storage;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import quiver.parallel.RangeTask;

/** Numbers the rows of a loop's ranges from 0 with no gaps, so that threads can share many short ranges as one job. */
public final class JoinedRanges implements RangeTask {
    private final Rows rows;
    private final RangeTask overRows;

    /** For each range that is not empty, the number after its last row, and what turns a number into a row. */
    private int[] ends = {};

    private int[] offsets = {};
    private int ranges;

    public JoinedRanges(Rows rows, RangeTask overRows) {
        this.rows = rows;
        this.overRows = overRows;
        rows.trackMostRanges(most -> {
            ends = IntArrays.grow(ends, most);
            offsets = IntArrays.grow(offsets, most);
        });
    }

    /** Takes the ranges as they are now, and returns how many rows they have. */
    public int join() {
        int all = rows.ranges();
        int count = 0;
        ranges = 0;
        for (int range = 0; range < all; range++) {
            int from = rows.from(range);
            int length = rows.to(range) - from;
            if (length > 0) {
                offsets[ranges] = from - count;
                count += length;
                ends[ranges++] = count;
            }
        }
        return count;
    }

    @Override
    public void run(int worker, int from, int to) {
        int found = Arrays.binarySearch(ends, 0, ranges, from);
        for (int range = found < 0 ? -1 - found : found + 1, next = from; next < to; range++) {
            int end = Math.min(ends[range], to);
            overRows.run(worker, offsets[range] + next, offsets[range] + end);
            next = end;
        }
    }
}
