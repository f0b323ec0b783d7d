package quiver.paths;

import java.util.concurrent.atomic.AtomicIntegerArray;
import quiver.tiles.Tile;

/**
 * A map cut into square cells, each with a few {@link Entrances} and the costs of walking between them inside it. Cells
 * share the line of tiles between them, so every step lies within some cell. A large map has further levels, whose cells
 * are 4x4 of the level below and keep some of their entrances.
 *
 * <p>A cell is built when a search first enters it after a change, from the map's present state alone, so no answer depends
 * on when that was. Threads share it while the map holds still: one builds at a time.
 */
final class CellGraph {
    static final int SHIFT = 4;

    /** How far apart the sides of a cell of level 0 are. */
    static final int SIDE = 1 << SHIFT;

    static final int LEVEL_SHIFT = 2;

    /** How many cells of the level below lie along a cell's side. */
    static final int PARTS = 1 << LEVEL_SHIFT;

    /** A search may cover all of the top level. */
    private static final int MOST_TOP_CELLS = 1200;

    final WalkMap map;
    final Metric metric;
    final CellStore store = new CellStore();

    /** By level and cell. A cell that is out of date has the complement of its record. */
    private final AtomicIntegerArray[] records;

    private final CellBuilder[] builders;
    private final int lastX;
    private final int lastY;
    private volatile long changesSeen;

    /** Works out the cells of one level. */
    interface CellBuilder {
        CellStore.Draft build(int cellX, int cellY);
    }

    CellGraph(WalkMap map) {
        this(map, MOST_TOP_CELLS);
    }

    CellGraph(WalkMap map, int mostTopCells) {
        this.map = map;
        metric = new Metric(map.rule());
        lastX = (map.terrain().width() - 1) >> SHIFT;
        lastY = (map.terrain().height() - 1) >> SHIFT;
        changesSeen = map.changes().count();
        int top = 0;
        while (cells(top) > mostTopCells) {
            top++;
        }
        records = new AtomicIntegerArray[top + 1];
        builders = new CellBuilder[top + 1];
        for (int level = 0; level <= top; level++) {
            records[level] = new AtomicIntegerArray(cells(level));
            builders[level] = level == 0 ? new TileCellBuilder(map, metric) : new UpperCellBuilder(this, level);
        }
    }

    int topLevel() {
        return records.length - 1;
    }

    int cellsWide(int level) {
        return (lastX >> (level * LEVEL_SHIFT)) + 1;
    }

    int cellsHigh(int level) {
        return (lastY >> (level * LEVEL_SHIFT)) + 1;
    }

    int cells(int level) {
        return cellsWide(level) * cellsHigh(level);
    }

    int index(int level, int cellX, int cellY) {
        return cellY * cellsWide(level) + cellX;
    }

    boolean contains(int level, int cellX, int cellY) {
        return Tile.isOnMap(cellX, cellY, cellsWide(level), cellsHigh(level));
    }

    /** Takes note of the map's changes. Call it before asking for records. */
    void catchUp() {
        if (changesSeen != map.changes().count()) {
            invalidateChanged();
        }
    }

    /** Where a cell is in the {@link #store}. */
    int record(int level, int cell) {
        int record = records[level].get(cell);
        return record > CellStore.NONE ? record : build(level, cell);
    }

    synchronized void buildAll() {
        catchUp();
        for (int level = 0; level <= topLevel(); level++) {
            for (int cell = 0; cell < records[level].length(); cell++) {
                record(level, cell);
            }
        }
        store.keepSpareRoom();
    }

    private synchronized int build(int level, int cell) {
        int record = records[level].get(cell);
        if (record <= CellStore.NONE) {
            CellStore.Draft draft = builders[level].build(cell % cellsWide(level), cell / cellsWide(level));
            if (record != CellStore.NONE) {
                store.free(~record);
            }
            record = store.add(draft);
            records[level].set(cell, record);
        }
        return record;
    }

    private synchronized void invalidateChanged() {
        ChangeLog changes = map.changes();
        if (changes.remembersFrom(changesSeen)) {
            for (long change = changesSeen; change < changes.count(); change++) {
                invalidateAround(Tile.x(changes.tile(change)), Tile.y(changes.tile(change)));
            }
        } else {
            for (int cell = 0; cell < cells(0); cell++) {
                invalidate(0, cell % cellsWide(0), cell / cellsWide(0));
            }
        }
        changesSeen = changes.count();
    }

    private void invalidateAround(int x, int y) {
        for (int cellY = (y - 1) >> SHIFT; cellY <= y >> SHIFT; cellY++) {
            for (int cellX = (x - 1) >> SHIFT; cellX <= x >> SHIFT; cellX++) {
                invalidate(0, cellX, cellY);
            }
        }
    }

    private void invalidate(int level, int cellX, int cellY) {
        if (level > topLevel() || !contains(level, cellX, cellY)) {
            return;
        }
        int cell = index(level, cellX, cellY);
        if (records[level].get(cell) > CellStore.NONE) {
            records[level].set(cell, ~records[level].get(cell));
        }
        // The entrances of a larger cell depend on the parts on both sides of its border.
        int aboveX = cellX >> LEVEL_SHIFT;
        int aboveY = cellY >> LEVEL_SHIFT;
        for (int x = (cellX - 1) >> LEVEL_SHIFT; x <= (cellX + 1) >> LEVEL_SHIFT; x++) {
            invalidate(level + 1, x, aboveY);
        }
        for (int y = (cellY - 1) >> LEVEL_SHIFT; y <= (cellY + 1) >> LEVEL_SHIFT; y++) {
            if (y != aboveY) {
                invalidate(level + 1, aboveX, y);
            }
        }
    }
}
