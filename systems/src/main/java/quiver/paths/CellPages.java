package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * What a {@link CellSearch} knows of the cells that it has entered: a page for each, with a slot for each entrance. So
 * memory and clearing follow the search and not the map.
 */
final class CellPages {
    private static final int SLOTS_PER_PAGE = 16;

    // A page's fields.
    private static final int LEVEL = 0;
    private static final int CELL_X = 1;
    private static final int CELL_Y = 2;
    private static final int RECORD = 3;
    private static final int FIRST_SLOT = 4;
    private static final int FIELDS = 5;

    /** Holds the records of all pages. */
    int[] data;

    // By slot.
    long[] costs;
    int[] parents;
    private int[] owners;

    private final CellGraph graph;

    /** By level and cell. 0 is no page. */
    private final int[][] pagesByCell;

    private int[] pages;
    private int pagesEnd = FIELDS;
    private int slotsEnd;

    CellPages(CellGraph graph, int topLevel, int room) {
        this.graph = graph;
        data = graph.store.data();
        pagesByCell = new int[topLevel + 1][];
        for (int level = 0; level <= topLevel; level++) {
            pagesByCell[level] = new int[graph.cells(level)];
        }
        pages = new int[(room + 1) * FIELDS];
        costs = new long[room * SLOTS_PER_PAGE];
        parents = new int[costs.length];
        owners = new int[costs.length];
    }

    void clear() {
        for (int page = FIELDS; page < pagesEnd; page += FIELDS) {
            pagesByCell[level(page)][graph.index(level(page), cellX(page), cellY(page))] = 0;
        }
        pagesEnd = FIELDS;
        slotsEnd = 0;
    }

    /** The page of the cell of a level that covers a cell of level 0. It may replace the arrays. */
    int page(int level, int smallX, int smallY) {
        int cellX = smallX >> (level * CellGraph.LEVEL_SHIFT);
        int cellY = smallY >> (level * CellGraph.LEVEL_SHIFT);
        int page = pagesByCell[level][graph.index(level, cellX, cellY)];
        return page != 0 ? page : newPage(level, cellX, cellY);
    }

    int pageOf(int slot) {
        return owners[slot];
    }

    int level(int page) {
        return pages[page + LEVEL];
    }

    int cellX(int page) {
        return pages[page + CELL_X];
    }

    int cellY(int page) {
        return pages[page + CELL_Y];
    }

    int record(int page) {
        return pages[page + RECORD];
    }

    int firstSlot(int page) {
        return pages[page + FIRST_SLOT];
    }

    /** The slot of an entrance in a page, or -1 if that cell does not have it. */
    int slot(int page, int entrance) {
        int index = CellStore.indexOf(data, record(page), entrance);
        return index < 0 ? index : firstSlot(page) + index;
    }

    int entrance(int slot) {
        return CellStore.entrance(data, record(owners[slot]), slot - firstSlot(owners[slot]));
    }

    private int newPage(int level, int cellX, int cellY) {
        int cell = graph.index(level, cellX, cellY);
        int record = graph.record(level, cell);
        data = graph.store.data();
        int page = pagesEnd;
        int first = slotsEnd;
        pagesEnd += FIELDS;
        slotsEnd += CellStore.count(data, record);
        if (pagesEnd > pages.length || slotsEnd > costs.length) {
            pages = IntArrays.ensureCapacity(pages, 2 * pagesEnd);
            costs = LongArrays.ensureCapacity(costs, 2 * slotsEnd);
            parents = IntArrays.ensureCapacity(parents, costs.length);
            owners = IntArrays.ensureCapacity(owners, costs.length);
        }
        pagesByCell[level][cell] = page;
        pages[page + LEVEL] = level;
        pages[page + CELL_X] = cellX;
        pages[page + CELL_Y] = cellY;
        pages[page + RECORD] = record;
        pages[page + FIRST_SLOT] = first;
        for (int slot = first; slot < slotsEnd; slot++) {
            costs[slot] = CellSearch.UNREACHED;
            owners[slot] = page;
        }
        return page;
    }
}
