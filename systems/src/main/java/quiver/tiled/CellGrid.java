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
        int first = row.length;
        int last = -1;
        for (int from = 0, to; from < row.length; from = to) {
            to = Math.min(row.length, from + PAGE_SIDE - ((left + from) & MASK));
            int[] page = null;
            for (int i = from; i < to; i++) {
                if (Cell.gid(row[i]) != 0) {
                    if (page == null) {
                        page = pages.computeIfAbsent(pageOf(left + i, y), key -> new int[PAGE_SIDE * PAGE_SIDE]);
                        first = Math.min(first, i);
                    }
                    page[indexOf(left + i, y)] = row[i];
                    last = i;
                }
            }
        }
        if (last >= 0) {
            bounds = bounds.union(new Area(left + first, y, last - first + 1, 1));
        }
    }

    private static long pageOf(int x, int y) {
        return (long) (y >> SHIFT) << Integer.SIZE | Integer.toUnsignedLong(x >> SHIFT);
    }

    private static int indexOf(int x, int y) {
        return (y & MASK) << SHIFT | (x & MASK);
    }
}
