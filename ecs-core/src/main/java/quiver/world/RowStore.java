package quiver.world;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The rows of one table: its columns, and the maps between rows and entities. Rows from {@code size} on are all zero,
 * and the very last is kept free for swapping. Moves are logged and then applied a column at a time.
 */
final class RowStore implements Rows {
    static final int NO_ROW = -1;

    private static final int MIN_FREE_ROWS = 256;
    private static final int MOVE_LOG_LENGTH = 512;

    private final Column[] columns;
    private final Unsettled unsettled;
    private final int[] moveLog = new int[MOVE_LOG_LENGTH];
    private int moveLogSize;
    private int[] rowByEntity = {};
    private int[] entityByRow = {};
    private int size;
    private int sizeBeforeMoves;
    private boolean grewInUse;

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private int prefetched;

    RowStore(Column[] columns, Unsettled unsettled) {
        this.unsettled = unsettled;
        this.columns = columns;
        keepHeadroom();
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int entity(int row) {
        return entityByRow[Objects.checkIndex(row, size)];
    }

    int rowOf(int entity) {
        return entity >= 0 && entity < rowByEntity.length ? rowByEntity[entity] : NO_ROW;
    }

    void coverEntities(int capacity) {
        int covered = rowByEntity.length;
        rowByEntity = Arrays.copyOf(rowByEntity, capacity);
        Arrays.fill(rowByEntity, covered, capacity, NO_ROW);
    }

    int append(int entity) {
        if (size == spareRow()) {
            resize(2 * entityByRow.length, true);
            grewInUse = true;
        }
        unsettled.any = true;
        entityByRow[size] = entity;
        rowByEntity[entity] = size;
        return size++;
    }

    /** Drops the rows from this one on, all of which were appended since rows last moved. No loop may be running. */
    void truncate(int rows) {
        beginMoves();
        for (; size > rows; size--) {
            rowByEntity[entityByRow[size - 1]] = NO_ROW;
        }
        endMoves();
    }

    void clearRow(int row) {
        for (Column column : columns) {
            column.clear(row, row + 1);
        }
    }

    /** Call when no loop is running, before {@link #swap} and {@link #remove}. */
    void beginMoves() {
        sizeBeforeMoves = size;
        if (grewInUse) {
            for (Column column : columns) {
                column.recoverLateWrites(unsettled);
            }
            grewInUse = false;
        }
    }

    void swap(int row, int otherRow) {
        if (row != otherRow) {
            int entity = entityByRow[row];
            logMove(row, spareRow());
            move(otherRow, row);
            logMove(spareRow(), otherRow);
            entityByRow[otherRow] = entity;
            rowByEntity[entity] = otherRow;
        }
    }

    /** Reads these entities' rows in a loop whose cache misses overlap, which those of a loop that moves rows do not. */
    void prefetchRows(IntArrayList entities) {
        int sum = 0;
        for (int i = 0; i < entities.size(); i++) {
            sum += rowByEntity[entities.getInt(i)];
        }
        prefetched = sum;
    }

    /** Removes an entity's row by filling it from {@code fillerRow}, and that from the last row. */
    void remove(int entity, int fillerRow) {
        int row = rowByEntity[entity];
        rowByEntity[entity] = NO_ROW;
        move(fillerRow, row);
        move(--size, fillerRow);
    }

    void endMoves() {
        applyMoves();
        for (Column column : columns) {
            column.clear(size, sizeBeforeMoves);
            column.clear(spareRow(), spareRow() + 1);
        }
        keepHeadroom();
    }

    List<Column> columns() {
        return List.of(columns);
    }

    /** The entity of each row, as a new array. */
    int[] entities() {
        return Arrays.copyOf(entityByRow, size);
    }

    /** Makes room for this many rows in all. No loop may be running. */
    void reserve(int rows) {
        if (entityByRow.length - rows < MIN_FREE_ROWS + rows / 16) {
            resize(rows + rows / 4 + 2 * MIN_FREE_ROWS, false);
        }
    }

    // Growing between systems makes it rare that an array is replaced while a loop holds it.
    private void keepHeadroom() {
        reserve(size);
    }

    private void resize(int capacity, boolean mayBeHeld) {
        entityByRow = Arrays.copyOf(entityByRow, capacity);
        for (Column column : columns) {
            column.resize(size, capacity, mayBeHeld);
        }
    }

    int spareRow() {
        return entityByRow.length - 1;
    }

    private void move(int from, int to) {
        if (from != to) {
            int entity = entityByRow[from];
            entityByRow[to] = entity;
            rowByEntity[entity] = to;
            logMove(from, to);
        }
    }

    private void logMove(int from, int to) {
        if (moveLogSize == MOVE_LOG_LENGTH) {
            applyMoves();
        }
        moveLog[moveLogSize] = from;
        moveLog[moveLogSize + 1] = to;
        moveLogSize += 2;
    }

    private void applyMoves() {
        for (Column column : columns) {
            column.move(moveLog, moveLogSize);
        }
        moveLogSize = 0;
    }
}
