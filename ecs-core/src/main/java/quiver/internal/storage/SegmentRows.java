package quiver.internal.storage;

import java.util.List;

/** The rows of one loop in a {@link Segments} layout. For a loop from row 0, they are copied together while it runs. */
final class SegmentRows implements Rows {
    private final Segments layout;
    private final Loop loop;
    private final int aspect;
    private final SegmentedTable[] tables;
    private final RowStore first;
    private Segment[] segments = {};

    /** The aspect is -1 for a loop over a whole table. */
    SegmentRows(Segments layout, Loop loop, int aspect, SegmentedTable[] tables) {
        this.layout = layout;
        this.loop = loop;
        this.aspect = aspect;
        this.tables = tables;
        first = tables[0].rows;
    }

    void follow(List<Segment> all) {
        segments = all.stream()
                .filter(segment -> aspect < 0 ? List.of(segment.tables).contains(first) : segment.aspects.get(aspect))
                .toArray(Segment[]::new);
    }

    @Override
    public int ranges() {
        return !loop.takesRanges() ? 1 : segments.length + (aspect < 0 ? 1 : 0);
    }

    @Override
    public int from(int range) {
        if (!loop.takesRanges()) {
            return 0;
        }
        return range < segments.length ? segments[range].start : first.firstOtherRow;
    }

    @Override
    public int to(int range) {
        if (loop.takesRanges() && range < segments.length) {
            return segments[range].start + segments[range].size;
        }
        int end = aspect < 0 ? first.loopEnd() : 0;
        for (int i = 0; aspect >= 0 && i < segments.length; i++) {
            end += segments[i].size;
        }
        return end;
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
}
