package quiver.tiled;

import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.Arrays;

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

    /** Writes the rows of an area, from the top down. */
    final class RowWriter {
        private final int left;
        private int y;

        /** A later chunk may overlap an earlier one, whose cells show through its empty ones. */
        private final boolean isFirst = pages.isEmpty();

        /** The pages under the last row, as far as they were needed, so that each is looked up once. */
        private final int[][] band;

        // The box around the cells so far that are not empty.
        private int minX = Integer.MAX_VALUE;
        private int minY = Integer.MAX_VALUE;
        private int maxX = Integer.MIN_VALUE;
        private int maxY = Integer.MIN_VALUE;

        RowWriter(Area area) {
            left = area.x();
            y = area.y();
            band = new int[(area.maxX() >> SHIFT) - (left >> SHIFT) + 1][];
        }

        /** May change the array. */
        void put(int[] row) {
            for (int i = 0; i < row.length; i++) {
                // Flips without a tile make an empty cell. Without a branch, the JIT does several cells at once.
                row[i] &= -Cell.gid(row[i]) >> 31;
            }
            int last = row.length - 1;
            while (last >= 0 && row[last] == Cell.EMPTY) {
                last--;
            }
            if (last >= 0) {
                int first = 0;
                while (row[first] == Cell.EMPTY) {
                    first++;
                }
                for (int from = first, to; from <= last; from = to) {
                    to = Math.min(last + 1, from + PAGE_SIDE - ((left + from) & MASK));
                    putRun(row, from, to);
                }
                minX = Math.min(minX, left + first);
                maxX = Math.max(maxX, left + last);
                minY = Math.min(minY, y);
                maxY = Math.max(maxY, y);
            }
            if ((++y & MASK) == 0) {
                Arrays.fill(band, null);
            }
        }

        /** Call after the last row. */
        void finish() {
            if (minX <= maxX) {
                bounds = bounds.union(new Area(minX, minY, maxX - minX + 1, maxY - minY + 1));
            }
        }

        /** Puts cells that lie in one page. */
        private void putRun(int[] row, int from, int to) {
            int x = left + from;
            int column = (x >> SHIFT) - (left >> SHIFT);
            int[] page = band[column];
            if (page == null) {
                if (isEmpty(row, from, to)) {
                    return;
                }
                page = pages.computeIfAbsent(pageOf(x, y), key -> new int[PAGE_SIDE * PAGE_SIDE]);
                band[column] = page;
            }
            if (isFirst) {
                System.arraycopy(row, from, page, indexOf(x, y), to - from);
            } else {
                for (int i = from, at = indexOf(x, y); i < to; i++, at++) {
                    page[at] = row[i] == Cell.EMPTY ? page[at] : row[i];
                }
            }
        }
    }

    private static boolean isEmpty(int[] row, int from, int to) {
        int any = 0;
        for (int i = from; i < to; i++) {
            any |= row[i];
        }
        return any == Cell.EMPTY;
    }

    private static long pageOf(int x, int y) {
        return (long) (y >> SHIFT) << Integer.SIZE | Integer.toUnsignedLong(x >> SHIFT);
    }

    private static int indexOf(int x, int y) {
        return (y & MASK) << SHIFT | (x & MASK);
    }
}
