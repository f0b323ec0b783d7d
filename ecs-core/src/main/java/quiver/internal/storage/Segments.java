package quiver.internal.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    private static final int LEAST_CAPACITY = 16;

    private final List<List<Bits>> aspects;
    private final Selector[] selectors;
    private final List<Set<RowStore>> tablesByAspect;
    private final SegmentedTable[] placed;
    private final Fork root = new Fork();
    private final SegmentCache cache;
    private final List<SegmentRows> users = new ArrayList<>();
    private final boolean keepsGaps;

    /** In an order that follows from the aspects alone, so that it is the same after a load. */
    private final List<Segment> segments = new ArrayList<>();

    private @Nullable Segment[] segmentByEntity = {};
    private int segmentsKnownToUsers;

    /** Leads to a segment by whether an entity matches each aspect in turn. */
    private static final class Fork {
        final @Nullable Fork[] next = new Fork[2];

        @Nullable
        Segment segment;
    }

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
        tablesByAspect = byAspect.stream()
                .map(same ->
                        same.stream().flatMap(loop -> loop.tables().stream()).collect(Collectors.toSet()))
                .toList();
        // Loops from row 0 have their rows copied together anyway, so between them a table can be left without gaps.
        keepsGaps = loops.stream().anyMatch(Loop::takesRanges);
        String sharers =
                byAspect.stream().map(same -> same.get(0).name()).limit(3).collect(Collectors.joining(", "));
        placed =
                tables.stream().map(table -> new SegmentedTable(table, sharers)).toArray(SegmentedTable[]::new);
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
        boolean outgrown = false;
        for (int i = 0; i < count; i++) {
            outgrown |= reassign(changed[i]);
        }
        if (outgrown) {
            makeRoom();
        }
        for (int i = 0; i < count; i++) {
            join(changed[i]);
        }
    }

    @Override
    void adoptRows() {
        align();
        List<int[]> saved = Stream.of(placed).map(SegmentedTable::otherEntities).toList();
        saved.stream().flatMapToInt(IntStream::of).forEach(this::reassign);
        makeRoom();
        for (int i = 0; i < placed.length; i++) {
            for (int entity : saved.get(i)) {
                Segment segment = segmentByEntity[entity];
                if (segment != null && List.of(segment.tables).contains(tables[i])) {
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
        for (Segment segment : segments) {
            if (segment.expected > 0) {
                // Rows that were added since the last sync may be bound for this segment too.
                RowStore first = segment.tables[0];
                int rows = segment.size + segment.expected + first.end() - first.settledEnd();
                segment.capacity = Math.max(segment.capacity, rows);
                Stream.of(segment.tables).forEach(table -> rowsByTable.merge(table, segment.expected, Integer::sum));
                segment.expected = 0;
            }
        }
        makeRoom();
        // Entities come and go by way of the rows behind the segments.
        rowsByTable.forEach(RowStore::reserve);
        // Copying once more sizes the spare arrays.
        makeRoom();
        rest();
    }

    @Override
    void rest() {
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

    /** Takes an entity out of its segment if it now belongs in another. Returns whether that one lacks room. */
    private boolean reassign(int entity) {
        Segment before = segmentByEntity[entity];
        Segment now = cache.segmentFor(entity);
        if (now == before) {
            return false;
        }
        if (before != null) {
            int row = before.tables[0].rowByEntity[entity];
            int last = before.start + --before.size;
            for (RowStore table : before.tables) {
                table.moveToEnd(row, last);
            }
        }
        segmentByEntity[entity] = now;
        return now != null && now.size + ++now.incoming > now.capacity;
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
        Fork fork = root;
        boolean any = false;
        for (Selector selector : selectors) {
            boolean matches = selector.matches(entity);
            Fork next = fork.next[matches ? 0 : 1];
            if (next == null) {
                next = new Fork();
                fork.next[matches ? 0 : 1] = next;
            }
            fork = next;
            any |= matches;
        }
        if (fork.segment == null && any) {
            fork.segment = newSegment(entity);
        }
        return fork.segment;
    }

    private Segment newSegment(int example) {
        BitSet matched = new BitSet();
        IntStream.range(0, selectors.length)
                .filter(aspect -> selectors[aspect].matches(example))
                .forEach(matched::set);
        Segment segment = new Segment(
                segments.size(),
                matched,
                Stream.of(tables)
                        .filter(table -> matched.stream()
                                .anyMatch(aspect -> tablesByAspect.get(aspect).contains(table)))
                        .toArray(RowStore[]::new));
        segments.add(-1 - Collections.binarySearch(segments, segment, Segments::compare), segment);
        return segment;
    }

    /** Gives each segment that needs it more room, and moves the later ones along. */
    private void makeRoom() {
        int start = 0;
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            int needed = segment.size + segment.incoming;
            if (needed > segment.capacity) {
                segment.capacity = needed + needed / 4 + LEAST_CAPACITY;
            }
            segment.start = start;
            start += segment.capacity;
        }
        for (SegmentedTable table : placed) {
            table.follow(segments);
        }
        if (segmentsKnownToUsers < segments.size()) {
            segmentsKnownToUsers = segments.size();
            users.forEach(rows -> rows.follow(segments));
        }
    }

    /** Those that match an earlier aspect come first. */
    private static int compare(Segment one, Segment other) {
        BitSet difference = (BitSet) one.aspects.clone();
        difference.xor(other.aspects);
        return difference.isEmpty() ? 0 : one.aspects.get(difference.nextSetBit(0)) ? -1 : 1;
    }
}
