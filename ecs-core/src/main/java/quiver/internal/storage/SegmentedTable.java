package quiver.internal.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Where one table of a {@link Segments} layout has each segment now: at the segment's own rows, or packed together. */
final class SegmentedTable {
    final RowStore rows;
    private final String sharers;
    private final List<Segment> segments = new ArrayList<>();

    /** By segment number. */
    private int[] starts = {};

    private State state = State.ALIGNED;
    private int[] spareEntityByRow = {};
    private int copied;

    // The rows that are yet to be copied. Segments that stay neighbours are copied as one run.
    private int runFrom;
    private int runTo;
    private int runLength;

    private enum State {
        ALIGNED,
        PACKED,
        PACKED_FOR_A_LOOP
    }

    SegmentedTable(RowStore rows, String sharers) {
        this.rows = rows;
        this.sharers = sharers;
    }

    /** Takes in a new segment, which is empty. */
    void add(Segment segment) {
        segment.insertInto(segments);
        if (starts.length <= segment.number) {
            starts = Arrays.copyOf(starts, 2 * segment.number + 1);
        }
    }

    void align() {
        if (state != State.ALIGNED) {
            moveToOwnRows();
        }
    }

    void rest(boolean withGaps) {
        if (withGaps) {
            align();
        } else if (state != State.PACKED) {
            pack(-1);
            state = State.PACKED;
        }
        rows.gapsAreFor = withGaps ? sharers : null;
    }

    /** Closes the gaps, with the segments that match an aspect first. */
    void pack(int aspect) {
        beginCopy(rows.count());
        int next = 0;
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < segments.size(); i++) {
                Segment segment = segments.get(i);
                if ((aspect >= 0 && segment.aspects.get(aspect)) == (pass == 0)) {
                    place(segment, next);
                    next += segment.size;
                }
            }
        }
        endCopy(next);
        rows.gapsAreFor = null;
        state = State.PACKED_FOR_A_LOOP;
    }

    /** The entities of the rows that are in no segment. */
    int[] otherEntities() {
        return Arrays.copyOfRange(rows.entityByRow, rows.firstOtherRow, rows.end());
    }

    /** Puts the rows that are in no segment in the order that their entities have in a list. */
    void orderOtherRows(int[] entities) {
        int next = rows.firstOtherRow;
        for (int entity : entities) {
            if (rows.rowByEntity[entity] >= rows.firstOtherRow) {
                rows.swap(rows.rowByEntity[entity], next++);
            }
        }
    }

    /** Copies the whole table, with each segment at its own rows. */
    void moveToOwnRows() {
        Segment last = segments.isEmpty() ? null : segments.get(segments.size() - 1);
        int end = last == null ? 0 : last.start + last.capacity;
        beginCopy(end + rows.end() - rows.firstOtherRow);
        for (int i = 0; i < segments.size(); i++) {
            place(segments.get(i), segments.get(i).start);
        }
        endCopy(end);
        state = State.ALIGNED;
    }

    /** Follows some neighbouring segments of an aligned table to their new rows, in an order that overwrites none. */
    void shiftToOwnRows(List<Segment> all, int first, int last) {
        for (int i = first; i <= last; i++) {
            shift(all.get(i), true);
        }
        for (int i = last; i >= first; i--) {
            shift(all.get(i), false);
        }
    }

    private void shift(Segment segment, boolean onlyDown) {
        if (segment.uses(rows) && (segment.start < starts[segment.number] || !onlyDown)) {
            rows.shift(starts[segment.number], segment.start, segment.size);
            starts[segment.number] = segment.start;
        }
    }

    private void place(Segment segment, int start) {
        copy(starts[segment.number], start, segment.size);
        starts[segment.number] = start;
    }

    /** Starts to copy the segments to new places, in arrays that then replace the present ones. */
    private void beginCopy(int newEnd) {
        rows.prepareCopy(newEnd);
        if (spareEntityByRow.length != rows.entityByRow.length) {
            spareEntityByRow = new int[rows.entityByRow.length];
        }
        Arrays.fill(spareEntityByRow, 0, newEnd, RowStore.NO_ENTITY);
        copied = 0;
        runFrom = 0;
        runTo = 0;
    }

    private void copy(int from, int to, int count) {
        if (count > 0 && (from != runFrom + runLength || to != runTo + runLength)) {
            copyRun();
            runFrom = from;
            runTo = to;
        }
        runLength += count;
    }

    private void copyRun() {
        System.arraycopy(rows.entityByRow, runFrom, spareEntityByRow, runTo, runLength);
        rows.renumber(runFrom, runTo, runLength);
        for (Column column : rows.columns) {
            column.copyToSpare(runFrom, runTo, runLength);
        }
        copied += runLength;
        runLength = 0;
    }

    /** Copies the rows that are in no segment too, to this place. */
    private void endCopy(int firstOtherRow) {
        copy(rows.firstOtherRow, firstOtherRow, rows.end() - rows.firstOtherRow);
        copyRun();
        int[] old = rows.entityByRow;
        rows.switchToCopy(spareEntityByRow, copied, firstOtherRow - rows.firstOtherRow);
        spareEntityByRow = old;
    }
}
