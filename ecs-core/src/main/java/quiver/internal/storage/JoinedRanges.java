package quiver.internal.storage;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import quiver.parallel.RangeTask;

/** Numbers the rows of a loop's ranges from 0 with no gaps, so that threads can share many short ranges as one job. */
public final class JoinedRanges implements RangeTask {
    private static final int USUAL_RANGES = 16;

    private final RangeTask overRows;

    /** For each range that is not empty, the number after its last row, and what turns a number into a row. */
    private int[] ends = new int[USUAL_RANGES];

    private int[] offsets = new int[USUAL_RANGES];
    private int ranges;

    public JoinedRanges(RangeTask overRows) {
        this.overRows = overRows;
    }

    /** Takes the ranges as they are now, and returns how many rows they have. */
    public int join(Rows rows) {
        int all = rows.ranges();
        ends = IntArrays.grow(ends, all);
        offsets = IntArrays.grow(offsets, all);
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
