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
    public int ranges() {
        return 1;
    }

    @Override
    public int from(int range) {
        return 0;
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
        int[] rowByEntity = first.rowByEntity;
        int[] leaverRows = scratch.ofLength(count);
        int front = size;
        int leavers = 0;
        int joiners = 0;
        int lastJoinerRow = front - 1;
        for (int i = 0; i < count; i++) {
            int row = rowByEntity[changed[i]];
            if (row == RowStore.NO_ROW) {
                continue;
            }
            boolean matches = selector.matches(changed[i]);
            if (matches && row >= front) {
                joiners++;
                lastJoinerRow = Math.max(lastJoinerRow, row);
            } else if (!matches && row < front) {
                leaverRows[leavers++] = row;
            }
        }
        if (lastJoinerRow >= front + joiners || !tablesAgree(front, front + joiners)) {
            admit(changed, count);
        }
        size = front + joiners;
        evict(leaverRows, leavers);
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
            if (!Arrays.equals(first.entityByRow, from, to, tables[i].entityByRow, from, to)) {
                return false;
            }
        }
        return true;
    }

    private void admit(int[] changed, int count) {
        for (RowStore table : tables) {
            int front = size;
            for (int i = 0; i < count; i++) {
                int row = table.rowByEntity[changed[i]];
                if (row >= size && selector.matches(changed[i])) {
                    table.swap(row, front++);
                }
            }
        }
    }

    /** Each leaver that is not among the last rows anyway changes places with one of those that stays. */
    private void evict(int[] leaverRows, int leavers) {
        int remaining = size - leavers;
        int stayer = size;
        for (int i = 0; i < leavers; i++) {
            if (leaverRows[i] < remaining) {
                do {
                    stayer--;
                } while (!selector.matches(first.entityByRow[stayer]));
                for (RowStore table : tables) {
                    table.swap(leaverRows[i], stayer);
                }
            }
        }
        size = remaining;
    }
}
