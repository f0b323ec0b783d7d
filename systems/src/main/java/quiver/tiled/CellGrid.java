package quiver.tiled;

import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;

/**
 * The {@linkplain Cell cells} of a tile layer, on a plane without edges. They are kept in pages of 16x16, at 1 KB for
 * each page that is not empty. It never changes once read, so threads may share it.
 */
public final class CellGrid {
    private static final int SHIFT = 4;
    /** The width and height of a page. Pages start at multiples of it. */
    public static final int PAGE_SIDE = 1 << SHIFT;

    private static final int MASK = PAGE_SIDE - 1;

    /** Is shown each cell that is not empty. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int x, int y, int cell);
    }

    private final Long2ObjectMap<int[]> pages = new Long2ObjectLinkedOpenHashMap<>();
    private Area bounds = Area.EMPTY;

    CellGrid() {}

    /** A cell, in constant time and without allocating. */
    public int get(int x, int y) {
        int[] page = pages.get(pageOf(x, y));
        return page == null ? Cell.EMPTY : page[indexOf(x, y)];
    }

    /** Whether the whole page that a cell lies in is empty, for passing over the gaps of a sparse layer. */
    public boolean isPageEmpty(int x, int y) {
        return !pages.containsKey(pageOf(x, y));
    }

    /** The smallest area that holds every cell that is not empty. */
    public Area bounds() {
        return bounds;
    }

    /** Visits the cells that are not empty, page by page, in an order that only the file decides. */
    public void forEach(Visitor visitor) {
        for (Long2ObjectMap.Entry<int[]> entry : pages.long2ObjectEntrySet()) {
            int left = (int) entry.getLongKey() << SHIFT;
            int top = (int) (entry.getLongKey() >> Integer.SIZE) << SHIFT;
            int[] page = entry.getValue();
            for (int i = 0; i < page.length; i++) {
                if (page[i] != Cell.EMPTY) {
                    visitor.visit(left + (i & MASK), top + (i >> SHIFT), page[i]);
                }
            }
        }
    }

    /** How many cells the pages under an area hold. */
    static long roomFor(Area area) {
        long across = (area.maxX() >> SHIFT) - (area.x() >> SHIFT) + 1L;
        long down = (area.maxY() >> SHIFT) - (area.y() >> SHIFT) + 1L;
        return across * down * PAGE_SIDE * PAGE_SIDE;
    }

    void putRow(int left, int y, int[] row) {
        int first = 0;
        int last = row.length - 1;
        while (last >= 0 && Cell.gid(row[last]) == 0) {
            last--;
        }
        if (last < 0) {
            return;
        }
        while (Cell.gid(row[first]) == 0) {
            first++;
        }
        for (int from = first, to; from <= last; from = to) {
            to = Math.min(last + 1, from + PAGE_SIDE - ((left + from) & MASK));
            putRun(left + from, y, row, from, to);
        }
        bounds = bounds.union(new Area(left + first, y, last - first + 1, 1));
    }

    /** Puts cells that lie in one page. Which of them are empty cannot be predicted, so the loops do not branch. */
    private void putRun(int x, int y, int[] row, int from, int to) {
        int any = 0;
        for (int i = from; i < to; i++) {
            any |= row[i];
        }
        if (Cell.gid(any) != 0) {
            int[] page = pages.computeIfAbsent(pageOf(x, y), key -> new int[PAGE_SIDE * PAGE_SIDE]);
            for (int i = from, at = indexOf(x, y); i < to; i++, at++) {
                int keep = -Cell.gid(row[i]) >> 31;
                page[at] = (row[i] & keep) | (page[at] & ~keep);
            }
        }
    }

    private static long pageOf(int x, int y) {
        return (long) (y >> SHIFT) << Integer.SIZE | Integer.toUnsignedLong(x >> SHIFT);
    }

    private static int indexOf(int x, int y) {
        return (y & MASK) << SHIFT | (x & MASK);
    }
}
