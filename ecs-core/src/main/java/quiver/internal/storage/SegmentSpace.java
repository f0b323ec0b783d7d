package quiver.internal.storage;

import java.util.ArrayList;
import java.util.List;

/**
 * Decides which rows each segment has. The segments lie end to end in a fixed order, each with spare rows behind its own.
 * One that runs out shares the spare rows of its neighbours, so only those few move. The tables are copied whole only
 * when a large part of them is full, and that gives every segment its spare rows again.
 */
final class SegmentSpace {
    /** Neighbours share only if they have some of their spare rows left: one part in this many for each doubling. */
    private static final int PARTS = 32;

    private final List<Segment> segments = new ArrayList<>();
    private final List<Segment> outgrown = new ArrayList<>();
    private final SegmentedTable[] tables;

    /** How many more rows this sync may share out before copying everything would have been as cheap. */
    private long budget;

    SegmentSpace(SegmentedTable[] tables) {
        this.tables = tables;
    }

    List<Segment> segments() {
        return segments;
    }

    /** Takes in a new segment, with no rows. */
    void add(Segment segment) {
        int index = segment.insertInto(segments);
        segment.start = index == 0 ? 0 : endOf(index - 1);
    }

    /** Notes that one more entity is about to join a segment. */
    void admit(Segment segment) {
        if (segment.size + ++segment.incoming > segment.peak && segment.peak++ == segment.capacity) {
            outgrown.add(segment);
        }
    }

    /** Makes room for the entities that have been {@linkplain #admit admitted}. The tables must be aligned. */
    void makeRoom() {
        budget = outgrown.isEmpty() ? 0 : endOf(segments.size() - 1) / 2;
        for (int i = 0; i < outgrown.size(); i++) {
            Segment segment = outgrown.get(i);
            if (segment.peak > segment.capacity && !shareWithNeighbours(segment.indexIn(segments))) {
                layOutAll();
            }
        }
        outgrown.clear();
    }

    /** Gives every segment all its spare rows, and copies the tables. */
    void layOutAll() {
        int start = 0;
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            segment.start = start;
            segment.capacity = segment.leastCapacity() + segment.spareRows();
            start += segment.capacity;
        }
        for (SegmentedTable table : tables) {
            table.moveToOwnRows();
        }
    }

    /**
     * Widens a window around a segment until it has rows to spare. A wider one must have more, so that the narrower ones
     * inside it then last a while. Returns false if the rows must all be {@linkplain #layOutAll laid out} instead.
     */
    private boolean shareWithNeighbours(int index) {
        int first = index;
        int last = index;
        long free = 0;
        long wanted = 0;
        for (Segment next = segments.get(index); ; ) {
            free += next.capacity - next.leastCapacity();
            wanted += next.spareRows();
            budget -= next.capacity + 1;
            if (budget < 0) {
                return false;
            }
            int doublings = Integer.SIZE - Integer.numberOfLeadingZeros(last - first);
            if (free * PARTS >= wanted * (doublings + 1)) {
                return shareOut(first, last, free, wanted);
            }
            boolean goesLeft = last == segments.size() - 1
                    || (first > 0 && segments.get(first - 1).capacity < segments.get(last + 1).capacity);
            // The budget runs out before the window holds every segment.
            next = segments.get(goesLeft ? --first : ++last);
        }
    }

    /** Divides a window's free rows in proportion to what each segment wants. Returns false if a table ends too soon. */
    private boolean shareOut(int first, int last, long free, long wanted) {
        int start = segments.get(first).start;
        for (int i = first; i <= last; i++) {
            Segment segment = segments.get(i);
            long share = wanted == 0 ? 0 : free * segment.spareRows() / wanted;
            free -= share;
            wanted -= segment.spareRows();
            segment.start = start;
            segment.capacity = segment.leastCapacity() + (int) share;
            start += segment.capacity;
            for (RowStore table : segment.tables) {
                if (start > table.firstOtherRow) {
                    return false;
                }
            }
        }
        for (SegmentedTable table : tables) {
            table.shiftToOwnRows(segments, first, last);
        }
        return true;
    }

    private int endOf(int index) {
        return segments.get(index).start + segments.get(index).capacity;
    }
}
