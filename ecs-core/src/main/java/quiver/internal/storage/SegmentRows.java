package quiver.internal.storage;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** The rows of one loop in a {@link Segments} layout. For a loop from row 0, they are copied together while it runs. */
final class SegmentRows implements Rows {
    private final Segments layout;
    private final Loop loop;
    private final int aspect;
    private final SegmentedTable[] tables;
    private final RowStore first;
    private final List<Segment> segments = new ArrayList<>();

    /** Where each segment that is not empty starts and ends. A loop that read the segments would wait for each in turn. */
    private int[] bounds = {};

    private IntConsumer onMoreRanges = most -> {};
    private int occupied;
    private int rowsInSegments;
    private long changesSeen;

    /** The aspect is -1 for a loop over a whole table. */
    SegmentRows(Segments layout, Loop loop, int aspect, SegmentedTable[] tables) {
        this.layout = layout;
        this.loop = loop;
        this.aspect = aspect;
        this.tables = tables;
        first = tables[0].rows;
    }

    /** Takes in a new segment, if the loop runs over it. */
    void offer(Segment segment) {
        if (aspect < 0 ? segment.uses(first) : segment.aspects.get(aspect)) {
            segment.insertInto(segments);
            bounds = IntArrays.grow(bounds, 2 * segments.size());
            onMoreRanges.accept(mostRanges());
        }
    }

    @Override
    public void trackMostRanges(IntConsumer listener) {
        onMoreRanges = listener;
        listener.accept(mostRanges());
    }

    @Override
    public int ranges() {
        if (!loop.takesRanges()) {
            return 1;
        }
        refresh();
        return occupied + (aspect < 0 ? 1 : 0);
    }

    @Override
    public int from(int range) {
        if (!loop.takesRanges()) {
            return 0;
        }
        return range < occupied ? bounds[2 * range] : first.firstOtherRow;
    }

    @Override
    public int to(int range) {
        if (loop.takesRanges() && range < occupied) {
            return bounds[2 * range + 1];
        }
        refresh();
        return aspect < 0 ? first.loopEnd() : rowsInSegments;
    }

    @Override
    public int entity(int row) {
        return first.entity(row);
    }

    @Override
    public boolean movesRows() {
        return !loop.takesRanges();
    }

    @Override
    public void beforeLoop() {
        for (SegmentedTable table : tables) {
            table.pack(aspect);
        }
    }

    @Override
    public void afterLoop() {
        for (SegmentedTable table : tables) {
            layout.rest(table);
        }
    }

    /** The rows that are in no segment may be one more. */
    private int mostRanges() {
        return segments.size() + 1;
    }

    private void refresh() {
        if (changesSeen == layout.changes) {
            return;
        }
        changesSeen = layout.changes;
        int found = 0;
        int rows = 0;
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            bounds[2 * found] = segment.start;
            bounds[2 * found + 1] = segment.start + segment.size;
            found += Integer.signum(segment.size);
            rows += segment.size;
        }
        occupied = found;
        rowsInSegments = rows;
    }
}
