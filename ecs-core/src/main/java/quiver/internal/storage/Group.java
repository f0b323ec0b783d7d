package quiver.internal.storage;

import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;

/** The layout of tables that only one aspect loops over: those who match are the first rows of each, in one order. */
final class Group extends Layout implements Rows {
    private final Storage.Scratch scratch;
    private final Selector selector;
    private final RowStore first;
    private int size;

    Group(Storage storage, Selector selector, Collection<RowStore> tables) {
        super(tables);
        scratch = storage.scratch;
        this.selector = selector;
        first = this.tables[0];
    }

    @Override
    public int to(int range) {
        return size;
    }

    @Override
    public int entity(int row) {
        return first.entity(Objects.checkIndex(row, size));
    }

    @Override
    Bits bitsNamed() {
        return selector.named;
    }

    // Newcomers go first: they are usually in place already, and are then the rows that fill the holes.
    @Override
    void update(int[] changed, int count) {
        int settledEnd = first.settledEnd();
        int[] rowByEntity = first.rowByEntity;
        int[] leavers = scratch.rows(Math.min(count, settledEnd) + first.end() - settledEnd + 1);
        int leaverCount = 0;
        boolean oldRowsJoin = false;
        for (int i = 0; i < count; i++) {
            int row = rowByEntity[changed[i]];
            if (row != RowStore.NO_ROW && row < settledEnd) {
                boolean matches = selector.matches(changed[i]);
                oldRowsJoin |= matches && row >= size;
                leavers[leaverCount] = changed[i];
                leaverCount += !matches && row < size ? 1 : 0;
            }
        }
        if (settledEnd == size && tablesAgree(size, first.end())) {
            leaverCount = takeInPlace(leavers, leaverCount);
        } else {
            for (int i = 0; oldRowsJoin && i < count; i++) {
                int row = rowByEntity[changed[i]];
                if (row >= size && row < settledEnd) {
                    admitIfMatching(changed[i]);
                }
            }
            // Admitting one puts a row that has been passed over in its place.
            for (int row = settledEnd; row < first.end(); row++) {
                admitIfMatching(first.entityByRow[row]);
            }
        }
        evict(leavers, leaverCount);
        for (RowStore table : tables) {
            table.groupedRows = size;
        }
    }

    @Override
    void adoptRows() {
        size = 0;
        while (size < first.end() && selector.matches(first.entity(size)) && tablesAgree(size, size + 1)) {
            size++;
        }
    }

    private boolean tablesAgree(int from, int to) {
        for (int i = 1; i < tables.length; i++) {
            if (tables[i].end() < to || !Arrays.equals(first.entityByRow, from, to, tables[i].entityByRow, from, to)) {
                return false;
            }
        }
        return true;
    }

    /** Takes in all the new rows where they are, and lists among the leavers those that do not belong. */
    private int takeInPlace(int[] leavers, int leaverCount) {
        int[] entities = first.entityByRow;
        int end = first.end();
        for (int row = size; row < end; row++) {
            if (!selector.matches(entities[row])) {
                leavers[leaverCount++] = entities[row];
            }
        }
        size = end;
        return leaverCount;
    }

    private void admitIfMatching(int entity) {
        if (selector.matches(entity)) {
            for (RowStore table : tables) {
                table.swap(table.rowByEntity[entity], size);
            }
            size++;
        }
    }

    /** Each leaver that is not among the last rows anyway changes places with one of those that stays. */
    private void evict(int[] leavers, int leaverCount) {
        int remaining = size - leaverCount;
        int stayer = size;
        size = remaining;
        if (remaining == 0) {
            return;
        }
        // Decided once for all, since a table applies its moves in runs of one kind.
        boolean allLoseTheirRows = !anyKeepsARow(leavers, leaverCount);
        for (int i = 0; i < leaverCount; i++) {
            int row = first.rowByEntity[leavers[i]];
            if (row < remaining) {
                do {
                    stayer--;
                } while (!selector.matches(first.entityByRow[stayer]));
                for (RowStore table : tables) {
                    if (allLoseTheirRows) {
                        table.swapOut(leavers[i], row, stayer);
                    } else {
                        table.swap(row, stayer);
                    }
                }
            }
        }
    }

    private boolean anyKeepsARow(int[] entities, int count) {
        for (RowStore table : tables) {
            for (int i = 0; i < count; i++) {
                if (table.has(entities[i])) {
                    return true;
                }
            }
        }
        return false;
    }
}
