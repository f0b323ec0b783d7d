package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.BitLines;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;

/**
 * An int for each tile of a rectangle of {@link Blocks}, which may stick out of the map by one. Only the blocks that have been
 * loaded hold anything, so time follows those and not the rectangle.
 */
final class FieldWindow {
    // Their ratio is √2 to six digits, and four million steps fit an int.
    static final int STRAIGHT = 408;
    private static final int LONG_DIAGONAL = 577;

    /** Below every value, so that no offer improves on it. */
    static final int WALL = -1;

    static final int UNREACHED = Integer.MAX_VALUE;

    /** What {@link #commonCost} gives if there is none. */
    static final int MIXED_COSTS = 0;

    /** What a diagonal step adds on a tile that costs 1. */
    final int diagonal;

    private final Terrain terrain;
    private final BitLayer passable;
    private final BitLines rows;
    private final int cellsForWholeMap;
    private final IntArrayList loadedBlocks = new IntArrayList();
    private boolean[] loaded = new boolean[0];
    private int[] cells = new int[0];

    /** What a step in each direction adds to the index of a cell. */
    private final int[] offsets = new int[Directions.COUNT];

    /** The {@link Strips} of each 8 cells, in the same order, so that a cell's neighbours take one load. */
    private int[] strips = new int[0];

    private int left;
    private int top;
    private int width;
    private int height;

    FieldWindow(WalkMap map) {
        diagonal = map.rule().hasEqualDiagonals() ? STRAIGHT : LONG_DIAGONAL;
        terrain = map.terrain();
        passable = map.passable();
        rows = passable.rows();
        cellsForWholeMap = (Blocks.covering(terrain.width()) + 2) * (Blocks.covering(terrain.height()) + 2) * 64;
    }

    int stepCost(int direction, int tileCost) {
        return (STRAIGHT + (diagonal - STRAIGHT) * Directions.oneIfDiagonal(direction)) * tileCost;
    }

    static boolean isReached(int value) {
        return value != WALL && value != UNREACHED;
    }

    /** Unloads everything, and covers at least these tiles. */
    void cover(int minX, int minY, int maxX, int maxY) {
        unload();
        left = minX & ~7;
        top = minY & ~7;
        width = (maxX | 7) + 1 - left;
        height = (maxY | 7) + 1 - top;
        for (int direction = 0; direction < Directions.COUNT; direction++) {
            offsets[direction] = Directions.dy(direction) * width + Directions.dx(direction);
        }
        if (width * height > cells.length) {
            // With room for the same rectangle to straddle blocks another way.
            int needed = (width + 8) * (height + 8);
            cells = new int[Math.min(Math.max(needed, 2 * cells.length), cellsForWholeMap)];
            strips = new int[cells.length / 8];
            loaded = new boolean[cells.length / 64];
            loadedBlocks.ensureCapacity(loaded.length);
        }
    }

    /** Whether {@link #cover} and {@link #load} of these tiles would give the blocks that it has now. */
    boolean holdsExactly(int minX, int minY, int maxX, int maxY) {
        return left == (minX & ~7)
                && top == (minY & ~7)
                && left + width - 1 == (maxX | 7)
                && top + height - 1 == (maxY | 7)
                && isFullyLoaded();
    }

    /** Makes each of these tiles that is covered unreached, unless it is a wall. */
    void erase(TileBox box) {
        int fromX = Math.max(box.minX, left);
        int toX = Math.min(box.maxX, left + width - 1);
        for (int y = Math.max(box.minY, top); y <= Math.min(box.maxY, top + height - 1); y++) {
            eraseValues(cells, index(fromX, y), index(toX, y) + 1);
        }
    }

    /** Makes a loaded tile a wall or unreached, as the terrain now has it. */
    void reload(int x, int y) {
        set(x, y, passable.get(x, y) ? UNREACHED : WALL);
        refreshStripsAround(x, y);
    }

    /** Lets the loaded tiles around any tile know whether it is a wall now. */
    void refreshStripsAround(int tileX, int tileY) {
        for (int y = tileY - 1; y <= tileY + 1; y++) {
            for (int x = (tileX - 1) & ~7; x <= tileX + 1; x += 8) {
                if (isLoaded(x, y)) {
                    strips[index(x, y) >> 3] = Strips.at(rows, x, y);
                }
            }
        }
    }

    /** What every walkable tile that is loaded costs, or {@link #MIXED_COSTS}. */
    int commonCost(TileCosts costs) {
        BitBlocks blocks = passable.blocks();
        int common = MIXED_COSTS;
        for (int i = 0; i < loadedBlocks.size(); i++) {
            int x = leftOf(loadedBlocks.getInt(i));
            int y = topOf(loadedBlocks.getInt(i));
            for (long tiles = blocks.get(blocks.indexOf(x, y)); tiles != 0; tiles &= tiles - 1) {
                int bit = Long.numberOfTrailingZeros(tiles);
                int cost = costs.at(Blocks.tileX(Blocks.of(x), bit), Blocks.tileY(Blocks.of(y), bit));
                if (cost != common && common != MIXED_COSTS) {
                    return MIXED_COSTS;
                }
                common = cost;
            }
        }
        return common;
    }

    /** Covers the same tiles as another window, and loads at least its loaded tiles in and beside a box. */
    void mirror(FieldWindow other, TileBox box) {
        cover(other.left, other.top, other.left + other.width - 1, other.top + other.height - 1);
        if (other.isFullyLoaded()) {
            load(box.minX - 1, box.minY - 1, box.maxX + 1, box.maxY + 1);
            return;
        }
        for (int i = 0; i < other.loadedBlocks.size(); i++) {
            loadBlock(other.loadedBlocks.getInt(i));
        }
    }

    void unload() {
        for (int i = 0; i < loadedBlocks.size(); i++) {
            loaded[loadedBlocks.getInt(i)] = false;
        }
        loadedBlocks.clear();
    }

    /** Makes each of these tiles that is covered a wall or unreached, as the terrain has it. */
    void load(int minX, int minY, int maxX, int maxY) {
        for (int y = Math.max(minY & ~7, top); y <= Math.min(maxY, top + height - 1); y += 8) {
            for (int x = Math.max(minX & ~7, left); x <= Math.min(maxX, left + width - 1); x += 8) {
                loadBlock(block(x, y));
            }
        }
    }

    /** Loads these tiles beside those that have values, or returns false if any on the map or beside it is not covered. */
    boolean tryLoadMore(int minX, int minY, int maxX, int maxY) {
        int fromX = Math.max(minX, -1);
        int fromY = Math.max(minY, -1);
        int toX = Math.min(maxX, terrain.width());
        int toY = Math.min(maxY, terrain.height());
        if (!covers(fromX, fromY) || !covers(toX, toY)) {
            return false;
        }
        if (!isFullyLoaded()) {
            load(fromX, fromY, toX, toY);
        }
        return true;
    }

    /** Loads what a value can spread to on foot if it may rise by this much, in a window that covers the whole map. */
    void loadAround(int tile, int rise) {
        int reach = rise / STRAIGHT + 1;
        if (!isFullyLoaded()) {
            load(Tile.x(tile) - reach, Tile.y(tile) - reach, Tile.x(tile) + reach, Tile.y(tile) + reach);
        }
    }

    boolean isLoaded(int x, int y) {
        return covers(x, y) && loaded[block(x, y)];
    }

    int loadedTiles() {
        return loadedBlocks.size() * 64;
    }

    /** Visits the loaded tiles, some of which may be off the map. */
    void forEachLoaded(TileVisitor visitor) {
        for (int i = 0; i < loadedBlocks.size(); i++) {
            int x = leftOf(loadedBlocks.getInt(i));
            int y = topOf(loadedBlocks.getInt(i));
            for (int bit = 0; bit < 64; bit++) {
                visitor.visit(x + (bit & 7), y + (bit >> 3));
            }
        }
    }

    /** The value of a loaded tile. */
    int get(int x, int y) {
        return cells[index(x, y)];
    }

    /** The value of any tile. */
    int getOrWall(int x, int y) {
        return isLoaded(x, y) ? get(x, y) : WALL;
    }

    int getOrWall(int tile) {
        return getOrWall(Tile.x(tile), Tile.y(tile));
    }

    void set(int x, int y, int value) {
        cells[index(x, y)] = value;
    }

    /** The walkable tiles of the 3x3 square around a cell, which must all be loaded, as a set of {@link Directions}. */
    int neighbours(int cell) {
        return Strips.neighbours(strips[cell >> 3], cell & 7);
    }

    /** The {@link Directions} whose values are above the one for a straight or a diagonal step. It has no branch. */
    int aboveAround(int cell, int straight, int diagonal) {
        return oneIfLess(diagonal, cells[cell - width - 1])
                | oneIfLess(straight, cells[cell - width]) << 1
                | oneIfLess(diagonal, cells[cell - width + 1]) << 2
                | oneIfLess(straight, cells[cell - 1]) << 3
                | oneIfLess(straight, cells[cell + 1]) << 5
                | oneIfLess(diagonal, cells[cell + width - 1]) << 6
                | oneIfLess(straight, cells[cell + width]) << 7
                | oneIfLess(diagonal, cells[cell + width + 1]) << 8;
    }

    int[] cells() {
        return cells;
    }

    int[] offsets() {
        return offsets;
    }

    int width() {
        return width;
    }

    int index(int x, int y) {
        return (y - top) * width + x - left;
    }

    int x(int cell) {
        return left + cell % width;
    }

    int y(int cell) {
        return top + cell / width;
    }

    private boolean isFullyLoaded() {
        return loadedTiles() == width * height;
    }

    private boolean covers(int x, int y) {
        return Tile.isOnMap(x - left, y - top, width, height);
    }

    private void loadBlock(int block) {
        if (loaded[block]) {
            return;
        }
        loaded[block] = true;
        loadedBlocks.add(block);
        int x = leftOf(block);
        int y = topOf(block);
        int around = Strips.at(rows, x, y - 1);
        for (int row = y; row < y + 8; row++) {
            around = Strips.movedDown(around, rows, x, row);
            int start = index(x, row);
            int tiles = Strips.middle(around);
            strips[start >> 3] = around;
            for (int i = 0; i < 8; i++) {
                cells[start + i] = unreachedOrWall(tiles >> i);
            }
        }
    }

    /** Returns 1 if the value is below the cell's, which it then replaces, and otherwise 0. It has no branch. */
    static int lower(int[] cells, int cell, int value) {
        int old = cells[cell];
        cells[cell] = Math.min(old, value);
        return oneIfLess(value, old);
    }

    /** For numbers whose difference fits an int. */
    static int oneIfLess(int a, int b) {
        return (a - b) >>> 31;
    }

    /** A wall has every bit set, so it stays one. */
    private static void eraseValues(int[] cells, int from, int to) {
        for (int i = from; i < to; i++) {
            cells[i] |= UNREACHED;
        }
    }

    /** Unreached if the lowest bit is set. The two differ only in their sign bit. */
    private static int unreachedOrWall(int walkable) {
        return ~(walkable << 31);
    }

    private int block(int x, int y) {
        return Blocks.of(y - top) * Blocks.of(width) + Blocks.of(x - left);
    }

    private int leftOf(int block) {
        return left + block % Blocks.of(width) * 8;
    }

    private int topOf(int block) {
        return top + block / Blocks.of(width) * 8;
    }
}
