package quiver.internal.storage;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.internal.collections.ArrayReads;
import quiver.internal.parallel.Guard;

/**
 * The rows of one table: its columns, and the maps between rows and entities. Rows from {@link #end} on are all zero, and
 * the very last is kept free.
 */
public final class RowStore {
    public static final int NO_ROW = -1;

    static final int NO_ENTITY = -1;
    private static final int MIN_FREE_ROWS = 256;

    /** The bit of the entities that have a row, and have not lost it since rows last moved. */
    public final Bits bit;

    final Column[] columns;
    final MoveLog log;
    int[] rowByEntity = {};
    int[] entityByRow = {};

    /** The rows before it belong to {@link Segments}, and may have gaps. */
    int firstOtherRow;

    /** How many of the first rows belong to a {@link Group}, as of its last update. */
    int groupedRows;

    /** If rows may have gaps, the systems that need them. */
    @Nullable
    String gapsAreFor;

    /** How many rows have been copied with their whole segments: the measure that tests use. */
    long rowsCopied;

    private final String name;
    private final Plane plane;
    private final int mask;
    private final Storage storage;
    private int end;
    private int gaps;
    private int settledEnd;
    private int highestEnd;
    private boolean grewInUse;
    private boolean isSelectedBy;

    RowStore(String name, List<Column> columns, Bits bit, Plane plane, int mask, Storage storage) {
        this.name = name;
        this.columns = columns.toArray(Column[]::new);
        log = new MoveLog(this.columns, storage.workers);
        this.bit = bit;
        this.plane = plane;
        this.mask = mask;
        this.storage = storage;
        reserve(0);
    }

    /** How many rows there are. */
    public int count() {
        return end - gaps;
    }

    /** The number after the last row. */
    public int end() {
        return end;
    }

    /** As {@link #count}, for a caller that will loop over the rows below it. */
    public int size() {
        if (gapsAreFor != null) {
            throw new IllegalStateException(
                    "The rows of " + name + " have gaps, since systems with different aspects " + "share it ("
                            + gapsAreFor + "). Use count() to count them, and a PackedSystem to loop over them.");
        }
        return end;
    }

    public int entity(int row) {
        int entity = entityByRow[Objects.checkIndex(row, end)];
        if (entity == NO_ENTITY) {
            throw new IndexOutOfBoundsException("Row " + row + " of " + name + " is a gap, and no entity's.");
        }
        return entity;
    }

    public int rowOf(int entity) {
        int[] rows = rowByEntity;
        return entity >= 0 && entity < rows.length ? rows[entity] : NO_ROW;
    }

    /** Reads which rows some entities have. */
    public long prefetchRows(int[] entities, int count) {
        return ArrayReads.ofRecords(rowByEntity, 1, entities, count);
    }

    public long prefetch(Column column, int[] entities, int count) {
        return ArrayReads.ofRows(column.values(), rowByEntity, entities, count);
    }

    public boolean has(int entity) {
        int[] has = plane.has;
        return entity >= 0 && entity < has.length && (has[entity] & mask) != 0;
    }

    /** Whether an entity has a row here or in some other tables, which shows without a further read that it is alive. */
    public boolean isSurelyAlive(int entity) {
        int[] has = plane.has;
        return entity >= 0 && entity < has.length && (has[entity] & plane.tableBits) != 0;
    }

    /** Gives an entity the bit and a row of zeros. */
    public void add(int entity) {
        // Without the bit, only a leaver can have a row. If there are none, that spares a cache miss.
        if (((plane.has[entity] | plane.lost) & mask) == 0) {
            append(entity);
        } else {
            giveZeroRow(entity);
        }
        setBit(entity);
    }

    /** Gives an entity the bit, and a row unless it still has one. Returns that row. */
    public int keep(int entity) {
        setBit(entity);
        return rowByEntity[entity] != NO_ROW ? rowByEntity[entity] : append(entity);
    }

    /** Takes the bit away. The row stays until rows next move. */
    public void remove(int entity) {
        plane.has[entity] &= ~mask;
        plane.touched |= mask;
        plane.lost |= mask;
        storage.changed.add(entity);
    }

    /** A row that is no entity's, and all zero. */
    public int spareRow() {
        return entityByRow.length - 1;
    }

    public List<Column> columns() {
        return List.of(columns);
    }

    /** The numbers of the rows in use, in order. */
    public int[] rows() {
        int[] rows = new int[count()];
        for (int row = 0, found = 0; found < rows.length; row++) {
            rows[found] = row;
            found += entityByRow[row] != NO_ENTITY ? 1 : 0;
        }
        return rows;
    }

    /** The entity of each of the {@link #rows}. */
    public int[] entities() {
        return gaps == 0
                ? Arrays.copyOf(entityByRow, end)
                : IntStream.of(rows()).map(row -> entityByRow[row]).toArray();
    }

    /** How many of the rows were there when rows last moved. The rest have been appended since. */
    public int settled() {
        return settledEnd - gaps;
    }

    /** Drops all but so many rows. Those must have been appended since rows last moved, and no loop may be running. */
    public void truncate(int rows) {
        beginMoves();
        for (; count() > rows; end--) {
            rowByEntity[entityByRow[end - 1]] = NO_ROW;
            plane.has[entityByRow[end - 1]] &= ~mask;
        }
        clearFreedRows();
    }

    /** Makes room for this many more rows. No loop may be running. */
    public void reserve(int more) {
        int rows = end + more;
        if (entityByRow.length - rows < MIN_FREE_ROWS + rows / 16) {
            beginMoves();
            resize(rows + rows / 4 + 2 * MIN_FREE_ROWS, false);
        }
    }

    void cover(int capacity) {
        int covered = rowByEntity.length;
        rowByEntity = Arrays.copyOf(rowByEntity, capacity);
        Arrays.fill(rowByEntity, covered, capacity, NO_ROW);
    }

    int settledEnd() {
        return settledEnd;
    }

    /** Where a loop over the whole table ends: before any row that its own system has added. A drawing adds none. */
    int loopEnd() {
        return Guard.of(storage.workers).isDrawing() ? end : settledEnd;
    }

    void markSelectedBy() {
        isSelectedBy = true;
    }

    void touch() {
        plane.touched |= mask;
    }

    void noteAllAsChanged() {
        int[] entities = entities();
        storage.changed.addAll(entities, entities.length);
    }

    void giveZeroRow(int entity) {
        int row = rowByEntity[entity];
        if (row == NO_ROW) {
            append(entity);
        } else {
            clear(row, row + 1);
            storage.changed.add(entity);
        }
    }

    /** For entities that have no row. */
    void appendAll(int[] entities, int count) {
        if (end + count > spareRow()) {
            growInUse(end + count);
        }
        System.arraycopy(entities, 0, entityByRow, end, count);
        int[] rows = rowByEntity;
        int first = end;
        for (int i = 0; i < count; i++) {
            rows[entities[i]] = first + i;
        }
        end += count;
    }

    /** Call when no loop is running, before any row moves. */
    void beginMoves() {
        highestEnd = Math.max(highestEnd, end);
        if (grewInUse) {
            grewInUse = false;
            for (Column column : columns) {
                String contested = column.recoverLateWrites();
                storage.contestedWrite = contested != null ? contested : storage.contestedWrite;
            }
        }
    }

    void swap(int row, int otherRow) {
        if (row != otherRow) {
            int entity = entityByRow[row];
            int other = entityByRow[otherRow];
            entityByRow[row] = other;
            entityByRow[otherRow] = entity;
            rowByEntity[other] = row;
            rowByEntity[entity] = otherRow;
            log.add(row, otherRow, true);
        }
    }

    /** As {@link #swap}, for an entity that is losing its row. Not reading that row spares a cache miss a column. */
    void swapOut(int leaver, int row, int otherRow) {
        move(otherRow, row);
        entityByRow[otherRow] = leaver;
        rowByEntity[leaver] = otherRow;
    }

    /**
     * Moves a segment's row behind all others, and fills its place from the segment's last row, which becomes a gap. The
     * caller names the entities of both rows, which are the same in all the segment's tables.
     */
    void moveToEnd(int entity, int row, int lastEntity, int lastRow) {
        if (end == spareRow()) {
            log.apply();
            reserve(1);
        }
        move(entity, row, end++);
        move(lastEntity, lastRow, row);
        entityByRow[lastRow] = NO_ENTITY;
        highestEnd = Math.max(highestEnd, end);
        gaps++;
    }

    /** Moves an entity's row, which is in no segment, into a gap. */
    void moveFromOthers(int entity, int gap) {
        int row = rowByEntity[entity];
        move(entity, row, gap);
        move(--end, row);
        gaps--;
    }

    /** Moves a run of a segment's rows over gaps. The rows that it leaves become gaps. */
    void shift(int from, int to, int count) {
        if (from == to || count == 0) {
            return;
        }
        log.apply();
        renumber(from, to, count);
        System.arraycopy(entityByRow, from, entityByRow, to, count);
        for (Column column : columns) {
            System.arraycopy(column.values(), from, column.values(), to, count);
        }
        int firstLeft = to < from ? Math.max(from, to + count) : from;
        Arrays.fill(entityByRow, firstLeft, firstLeft + Math.min(Math.abs(to - from), count), NO_ENTITY);
        rowsCopied += count;
    }

    /** Gives the entities of a run of rows the numbers that those rows are about to have. */
    void renumber(int from, int to, int count) {
        int[] entities = entityByRow;
        int[] rows = rowByEntity;
        for (int i = 0; from != to && i < count; i++) {
            rows[entities[from + i]] = to + i;
        }
    }

    /** Removes the rows of those of these entities that have lost the bit. Only holes below the new end are filled. */
    void removeLeavers(int[] changed, int count) {
        if (trimLeavers()) {
            return;
        }
        int[] holes = storage.scratch.rows(count);
        int[] has = plane.has;
        int[] rows = rowByEntity;
        int[] entities = entityByRow;
        int leavers = 0;
        for (int i = 0; i < count; i++) {
            int entity = changed[i];
            int row = rows[entity];
            if (row != NO_ROW && (has[entity] & mask) == 0) {
                rows[entity] = NO_ROW;
                entities[row] = NO_ENTITY;
                holes[leavers++] = row;
            }
        }
        int filler = end;
        end -= leavers;
        for (int i = 0; i < leavers; i++) {
            if (holes[i] < end) {
                do {
                    filler--;
                } while (entities[filler] == NO_ENTITY);
                move(filler, holes[i]);
            }
        }
    }

    void endMoves() {
        log.apply();
        clearFreedRows();
        settledEnd = end;
        // Growing between systems makes it rare that an array is replaced while a loop holds it.
        reserve(0);
    }

    /** Call before rows are copied to spare arrays, in which they will end here. */
    void prepareCopy(int newEnd) {
        log.apply();
        beginMoves();
        reserve(Math.max(newEnd - end, 0));
    }

    /** Switches to the spare arrays, which hold so many rows. Those that are in no segment have moved by the shift. */
    void switchToCopy(int[] copiedEntities, int rows, int shift) {
        entityByRow = copiedEntities;
        for (Column column : columns) {
            column.swapWithSpare(highestEnd, end + shift);
        }
        firstOtherRow += shift;
        settledEnd += shift;
        end += shift;
        highestEnd = end;
        gaps = end - rows;
        rowsCopied += rows;
    }

    /** Drops the leavers in the last rows, where a layout puts its own. Returns whether there can be no others. */
    boolean trimLeavers() {
        if ((plane.lost & mask) == 0) {
            return true;
        }
        int[] has = plane.has;
        int[] rows = rowByEntity;
        int[] entities = entityByRow;
        int first = Math.max(firstOtherRow, groupedRows);
        int last = end - 1;
        for (; last >= first && (has[entities[last]] & mask) == 0; last--) {
            rows[entities[last]] = NO_ROW;
        }
        end = last + 1;
        return end == first;
    }

    private void setBit(int entity) {
        plane.has[entity] |= mask;
        plane.touched |= mask;
        if (isSelectedBy) {
            storage.changed.add(entity);
        }
    }

    private int append(int entity) {
        int row = end;
        if (row == spareRow()) {
            growInUse(row + 1);
        }
        entityByRow[row] = entity;
        rowByEntity[entity] = row;
        end = row + 1;
        return row;
    }

    private void growInUse(int rows) {
        resize(Math.max(2 * entityByRow.length, rows + 2 * MIN_FREE_ROWS), true);
        grewInUse = true;
    }

    private void resize(int capacity, boolean mayBeHeld) {
        entityByRow = Arrays.copyOf(entityByRow, capacity);
        for (Column column : columns) {
            column.resize(end, capacity, mayBeHeld);
        }
    }

    private void clearFreedRows() {
        clear(end, highestEnd);
        highestEnd = end;
    }

    private void clear(int fromRow, int toRow) {
        for (Column column : columns) {
            column.clear(fromRow, toRow);
        }
    }

    private void move(int from, int to) {
        move(entityByRow[from], from, to);
    }

    private void move(int entity, int from, int to) {
        if (from != to) {
            entityByRow[to] = entity;
            rowByEntity[entity] = to;
            log.add(from, to, false);
        }
    }
}
