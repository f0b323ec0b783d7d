package quiver.internal.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The layout of tables that loops with different aspects share. Entities are divided into {@linkplain Segment segments}
 * by which of the aspects they match, and a segment has one range of rows in every table that its loops use. So each loop
 * runs over a few ranges with one index for all its tables, and a change moves one entity's rows and no others'.
 *
 * <pre>
 *            | Drift, Draw | Drift  | Draw   | the table's other rows
 * Positions  | a b c . .   | d e .  | f . .  | g h
 * Velocities | a b c . .   | d e .  | i
 * Sprites    | a b c . .   | . . .  | f . .  | j
 * </pre>
 */
final class Segments extends Layout {
    private final List<List<Bits>> aspects;
    private final Selector[] selectors;

    /** For each table, the aspects whose loops use it. */
    private final BitSet[] aspectsByTable;

    private final SegmentedTable[] placed;
    private final SegmentSpace space;
    private final Map<BitSet, Segment> byAspects = new HashMap<>();
    private final BitSet matched = new BitSet();
    private final SegmentCache cache;
    private final List<SegmentRows> users = new ArrayList<>();
    private final boolean keepsGaps;

    /** Counts the times that segments may have moved or changed size. */
    long changes;

    private @Nullable Segment[] segmentByEntity = {};

    Segments(Storage storage, List<Loop> loops, Collection<RowStore> tables) {
        super(tables);
        aspects = loops.stream().map(Loop::aspect).distinct().toList();
        List<List<Loop>> byAspect = aspects.stream()
                .map(aspect -> loops.stream()
                        .filter(loop -> loop.aspect().equals(aspect))
                        .toList())
                .toList();
        selectors = byAspect.stream().map(same -> storage.selector(same.get(0))).toArray(Selector[]::new);
        cache = new SegmentCache(storage.planes(), bitsNamed(), this::testAspects);
        aspectsByTable = tables.stream()
                .map(table -> loops.stream()
                        .filter(loop -> loop.tables().contains(table))
                        .mapToInt(loop -> aspects.indexOf(loop.aspect()))
                        .collect(BitSet::new, BitSet::set, BitSet::or))
                .toArray(BitSet[]::new);
        // Loops from row 0 have their rows copied together anyway, so between them a table can be left without gaps.
        keepsGaps = loops.stream().anyMatch(Loop::takesRanges);
        String sharers =
                byAspect.stream().map(same -> same.get(0).name()).limit(3).collect(Collectors.joining(", "));
        placed =
                tables.stream().map(table -> new SegmentedTable(table, sharers)).toArray(SegmentedTable[]::new);
        space = new SegmentSpace(placed);
        rest();
    }

    Rows rowsOf(Loop loop) {
        SegmentedTable[] used = Stream.of(placed)
                .filter(table -> loop.tables().contains(table.rows))
                .toArray(SegmentedTable[]::new);
        if (loop.isWholeTable() && !keepsGaps) {
            return new AllRows(used[0].rows);
        }
        SegmentRows rows = new SegmentRows(this, loop, aspects.indexOf(loop.aspect()), used);
        users.add(rows);
        return rows;
    }

    @Override
    Bits bitsNamed() {
        return Stream.of(selectors).map(selector -> selector.named).reduce(Bits.NONE, Bits::or);
    }

    @Override
    void cover(int capacity) {
        segmentByEntity = Arrays.copyOf(segmentByEntity, capacity);
    }

    @Override
    void update(int[] changed, int count) {
        align();
        for (int i = 0; i < count; i++) {
            reassign(changed[i]);
        }
        space.makeRoom();
        for (int i = 0; i < count; i++) {
            join(changed[i]);
        }
    }

    @Override
    void adoptRows() {
        align();
        List<int[]> saved = Stream.of(placed).map(SegmentedTable::otherEntities).toList();
        saved.stream().flatMapToInt(IntStream::of).forEach(this::reassign);
        space.makeRoom();
        for (int i = 0; i < placed.length; i++) {
            for (int entity : saved.get(i)) {
                Segment segment = segmentByEntity[entity];
                if (segment != null && segment.uses(tables[i])) {
                    join(entity);
                }
            }
        }
        IntStream.range(0, placed.length).forEach(i -> placed[i].orderOtherRows(saved.get(i)));
    }

    @Override
    void expect(int example, int entities) {
        Segment segment = cache.segmentFor(example);
        if (segment != null) {
            segment.expected += entities;
        }
    }

    @Override
    void reserveExpected() {
        Map<RowStore, Integer> rowsByTable = new HashMap<>();
        for (Segment segment : space.segments()) {
            if (segment.expected > 0) {
                // Rows that were added since the last sync may be bound for this segment too.
                RowStore first = segment.tables[0];
                int rows = segment.size + segment.expected + first.end() - first.settledEnd();
                segment.reserved = Math.max(segment.reserved, rows);
                Stream.of(segment.tables).forEach(table -> rowsByTable.merge(table, segment.expected, Integer::sum));
                segment.expected = 0;
            }
        }
        space.layOutAll();
        // Entities come and go by way of the rows behind the segments.
        rowsByTable.forEach(RowStore::reserve);
        // Copying once more sizes the spare arrays.
        space.layOutAll();
        rest();
    }

    @Override
    void rest() {
        changes++;
        for (SegmentedTable table : placed) {
            table.rest(keepsGaps);
        }
    }

    void rest(SegmentedTable table) {
        table.rest(keepsGaps);
    }

    private void align() {
        for (SegmentedTable table : placed) {
            table.align();
        }
    }

    /** Takes an entity out of its segment if it now belongs in another. */
    private void reassign(int entity) {
        Segment before = segmentByEntity[entity];
        Segment now = cache.segmentFor(entity);
        if (now == before) {
            return;
        }
        if (before != null) {
            int row = before.tables[0].rowByEntity[entity];
            int last = before.start + --before.size;
            int lastEntity = before.tables[0].entityByRow[last];
            for (RowStore table : before.tables) {
                table.moveToEnd(entity, row, lastEntity, last);
            }
        }
        segmentByEntity[entity] = now;
        if (now != null) {
            space.admit(now);
        }
    }

    private void join(int entity) {
        Segment segment = segmentByEntity[entity];
        if (segment != null && segment.tables[0].rowByEntity[entity] >= segment.tables[0].firstOtherRow) {
            int row = segment.start + segment.size++;
            segment.incoming--;
            for (RowStore table : segment.tables) {
                table.moveFromOthers(entity, row);
            }
        }
    }

    private @Nullable Segment testAspects(int entity) {
        for (int aspect = 0; aspect < selectors.length; aspect++) {
            matched.set(aspect, selectors[aspect].matches(entity));
        }
        Segment segment = byAspects.get(matched);
        return segment != null || matched.isEmpty() ? segment : newSegment((BitSet) matched.clone());
    }

    private Segment newSegment(BitSet matches) {
        List<SegmentedTable> used = new ArrayList<>();
        for (int i = 0; i < placed.length; i++) {
            if (aspectsByTable[i].intersects(matches)) {
                used.add(placed[i]);
            }
        }
        RowStore[] stores = new RowStore[used.size()];
        Arrays.setAll(stores, i -> used.get(i).rows);
        Segment segment = new Segment(byAspects.size(), matches, stores);
        byAspects.put(matches, segment);
        space.add(segment);
        used.forEach(table -> table.add(segment));
        users.forEach(rows -> rows.offer(segment));
        return segment;
    }
}
