package quiver.internal.storage;

import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.IdSet;
import quiver.parallel.Workers;

/**
 * A world's tables. A change sets a bit of its entity and, for a new row, appends that row. Rows move only in {@link
 * #reconcile}, which visits the entities that changed, in the tables and layouts that their bits concern.
 */
public final class Storage {
    final IdSet changed = new IdSet();
    final Scratch scratch = new Scratch();
    final Workers workers;

    /** A write that may have been lost. It is reported once every row is in its place again. */
    @Nullable
    String contestedWrite;

    private final List<RowStore> tables = new ArrayList<>();
    private final List<Layout> layouts = new ArrayList<>();
    private final List<RowStore> touchedTables = new ArrayList<>();
    private final List<Layout> touchedLayouts = new ArrayList<>();
    private final Plane first = new Plane();
    private Plane[] planes = {first};

    /** A {@link Group} finds spawned entities by their new rows. */
    private boolean needsNewcomersListed;

    private int bitsInUse;
    private int capacity;

    /** Room for the lists that moving rows needs for a moment. */
    static final class Scratch {
        private int[] numbers = {};

        int[] rows(int length) {
            if (numbers.length < length) {
                numbers = new int[length + length / 2];
            }
            return numbers;
        }
    }

    public Storage(Workers workers) {
        this.workers = workers;
    }

    /** Makes room for the ids below a capacity. */
    public void cover(int capacity) {
        this.capacity = capacity;
        changed.cover(capacity);
        for (Plane plane : planes) {
            plane.has = Arrays.copyOf(plane.has, capacity);
        }
        tables.forEach(table -> table.cover(capacity));
        layouts.forEach(layout -> layout.cover(capacity));
    }

    /** Makes room for this many entities to change at once. */
    public void reserveChanges(int entities) {
        changed.reserve(entities);
        scratch.rows(entities);
    }

    /** Makes room for so many more entities with each set of bits. No loop may be running. */
    public void reserve(Map<Bits, Integer> countByBits) {
        for (RowStore table : tables) {
            table.reserve(countByBits.entrySet().stream()
                    .filter(wanted -> wanted.getKey().includes(table.bit))
                    .mapToInt(Map.Entry::getValue)
                    .sum());
        }
        // Layouts select by entity, so id 0 stands in for each set, and for the despawned, which have no bits.
        int[] own = Stream.of(planes).mapToInt(plane -> plane.has[0]).toArray();
        expect(Bits.NONE, 0);
        countByBits.forEach(this::expect);
        IntStream.range(0, planes.length).forEach(i -> planes[i].has[0] = own[i]);
        layouts.forEach(Layout::reserveExpected);
    }

    /** A bit that no entity has yet. */
    public Bits newBit() {
        if (bitsInUse == planes.length * Integer.SIZE) {
            planes = Arrays.copyOf(planes, planes.length + 1);
            planes[planes.length - 1] = new Plane();
            planes[planes.length - 1].has = new int[capacity];
        }
        return Bits.of(bitsInUse++);
    }

    public RowStore newTable(String name, List<Column> columns) {
        Bits bit = newBit();
        int index = bitsInUse - 1;
        Plane plane = planes[index / Integer.SIZE];
        RowStore table = new RowStore(name, columns, bit, plane, 1 << index, this);
        table.cover(capacity);
        plane.tables[index % Integer.SIZE] = table;
        plane.tableBits |= 1 << index;
        tables.add(table);
        return table;
    }

    /** Decides the order of rows that these loops need, once. Returns the rows of each. */
    public List<Rows> layOut(List<Loop> loops) {
        Planner planner = new Planner(this, loops);
        planner.layouts().forEach(layout -> {
            layout.cover(capacity);
            layouts.add(layout);
            watch(layout);
            needsNewcomersListed |= layout instanceof Segments;
        });
        touchEverything();
        return loops.stream().map(planner::rowsOf).toList();
    }

    public boolean has(int entity, Bits bits) {
        for (int plane = 0; plane < bits.planes(); plane++) {
            if ((planes[plane].has[entity] & bits.in(plane)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Of some bits, gives an entity just those that are wanted. A table's row is left to its {@link RowStore}. */
    public void assign(int entity, Bits among, Bits wanted) {
        for (int i = 0; i < among.planes(); i++) {
            Plane plane = planes[i];
            int before = plane.has[entity];
            int now = (before & ~among.in(i)) | wanted.in(i);
            if (now != before) {
                plane.has[entity] = now;
                plane.touched |= now ^ before;
                plane.lost |= before & ~now;
                changed.add(entity);
            }
        }
    }

    /** Gives a new entity a row of zeros in each of these tables, whose bits these are. */
    public void spawn(int entity, Bits bits, RowStore[] rowsIn) {
        give(first, entity, bits.first);
        for (int i = 1; i < bits.planes(); i++) {
            give(planes[i], entity, bits.in(i));
        }
        for (RowStore table : rowsIn) {
            table.giveZeroRow(entity);
        }
        if (needsNewcomersListed) {
            changed.add(entity);
        }
    }

    /** As {@link #spawn} for many. In each table their rows follow one another. */
    public void spawn(int[] entities, int count, Bits bits, RowStore[] rowsIn) {
        for (int i = 0; i < bits.planes(); i++) {
            int[] has = planes[i].has;
            int mask = bits.in(i);
            for (int j = 0; j < count; j++) {
                has[entities[j]] |= mask;
            }
            planes[i].touched |= mask;
        }
        for (RowStore table : rowsIn) {
            table.appendAll(entities, count);
        }
        if (needsNewcomersListed) {
            changed.addAll(entities, count);
        }
    }

    /** Takes every table's bit from an entity. Its rows stay until {@link #reconcile}. */
    public void despawn(int entity) {
        int had = take(first, entity);
        for (int i = 1; i < planes.length; i++) {
            had |= take(planes[i], entity);
        }
        if (had != 0) {
            changed.add(entity);
        }
    }

    public void despawn(int[] entities, int count) {
        for (Plane plane : planes) {
            int[] has = plane.has;
            int kept = ~plane.tableBits;
            int had = 0;
            for (int i = 0; i < count; i++) {
                had |= has[entities[i]];
                has[entities[i]] &= kept;
            }
            plane.touched |= had & ~kept;
            plane.lost |= had & ~kept;
        }
        if (hasChanges()) {
            changed.addAll(entities, count);
        }
    }

    public boolean hasChanges() {
        int touched = first.touched;
        for (int i = 1; i < planes.length; i++) {
            touched |= planes[i].touched;
        }
        return touched != 0;
    }

    /** Moves rows to match the bits that entities now have. No loop may be running. */
    public void reconcile() {
        if (hasChanges()) {
            moveRows();
            String problem = contestedWrite;
            if (problem != null) {
                contestedWrite = null;
                throw new IllegalStateException(problem);
            }
        }
    }

    /**
     * Takes the rows that empty tables have just been given, in a saved order, as those that a {@link #reconcile} left.
     * The next one checks every entity, in case the game's systems have changed since.
     */
    public void adoptRows() {
        tables.forEach(RowStore::beginMoves);
        layouts.forEach(Layout::adoptRows);
        tables.forEach(RowStore::endMoves);
        layouts.forEach(Layout::rest);
        touchEverything();
    }

    Plane[] planes() {
        return planes;
    }

    Selector selector(Loop loop) {
        return new Selector(planes, loop.all(), loop.one(), loop.none());
    }

    private static void give(Plane plane, int entity, int bits) {
        plane.has[entity] |= bits;
        plane.touched |= bits;
    }

    private static int take(Plane plane, int entity) {
        int had = plane.has[entity] & plane.tableBits;
        plane.has[entity] ^= had;
        plane.touched |= had;
        plane.lost |= had;
        return had;
    }

    private void expect(Bits bits, int entities) {
        IntStream.range(0, planes.length).forEach(i -> planes[i].has[0] = bits.in(i));
        layouts.forEach(layout -> layout.expect(0, entities));
    }

    private void moveRows() {
        findTouched();
        boolean needsList = !touchedLayouts.isEmpty();
        for (int i = 0; i < touchedTables.size(); i++) {
            touchedTables.get(i).beginMoves();
            needsList = needsList || !touchedTables.get(i).trimLeavers();
        }
        // A tag that lasts one frame leaves from the last rows, and then listing its entities is most of the work.
        if (!needsList) {
            changed.clear();
        }
        IntBag entities = changed.drain();
        for (int i = 0; i < touchedLayouts.size(); i++) {
            touchedLayouts.get(i).update(entities.getData(), entities.size());
        }
        for (int i = 0; i < touchedTables.size(); i++) {
            touchedTables.get(i).removeLeavers(entities.getData(), entities.size());
            touchedTables.get(i).endMoves();
        }
        for (int i = 0; i < touchedLayouts.size(); i++) {
            touchedLayouts.get(i).rest();
            touchedLayouts.get(i).isTouched = false;
        }
        for (Plane plane : planes) {
            plane.touched = 0;
            plane.lost = 0;
        }
    }

    private void findTouched() {
        touchedLayouts.clear();
        touchedTables.clear();
        for (Plane plane : planes) {
            for (int bits = plane.touched; bits != 0; bits &= bits - 1) {
                for (Layout layout : plane.layouts[Integer.numberOfTrailingZeros(bits)]) {
                    touch(layout);
                }
            }
        }
        for (Plane plane : planes) {
            for (int bits = plane.touched; bits != 0; bits &= bits - 1) {
                RowStore table = plane.tables[Integer.numberOfTrailingZeros(bits)];
                if (table != null) {
                    touchedTables.add(table);
                }
            }
        }
    }

    /** A layout may move rows in all of its tables. */
    private void touch(Layout layout) {
        if (!layout.isTouched) {
            layout.isTouched = true;
            touchedLayouts.add(layout);
            for (RowStore table : layout.tables) {
                table.touch();
            }
        }
    }

    private void watch(Layout layout) {
        Bits named = layout.bitsNamed();
        for (int index = 0; index < bitsInUse; index++) {
            if ((named.in(index / Integer.SIZE) & 1 << index) != 0) {
                Plane plane = planes[index / Integer.SIZE];
                int bit = index % Integer.SIZE;
                plane.layouts[bit] = Stream.concat(Stream.of(plane.layouts[bit]), Stream.of(layout))
                        .toArray(Layout[]::new);
                Optional.ofNullable(plane.tables[bit]).ifPresent(RowStore::markSelectedBy);
            }
        }
    }

    private void touchEverything() {
        for (RowStore table : tables) {
            table.touch();
            table.noteAllAsChanged();
        }
    }
}
