package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.tiles.BitLines;
import quiver.tiles.Blocks;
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
    static final int DIAGONAL = 577;

    /** Below every value, so that no offer improves on it. */
    static final int WALL = -1;

    static final int UNREACHED = Integer.MAX_VALUE;

    private final BitLines rows;
    private final int cellsForWholeMap;
    private final IntArrayList loadedBlocks = new IntArrayList();
    private boolean[] loaded = new boolean[0];
    private int[] cells = new int[0];
    private int left;
    private int top;
    private int width;
    private int height;

    FieldWindow(Terrain terrain) {
        rows = terrain.walkLayer().rows();
        cellsForWholeMap = (Blocks.covering(terrain.width()) + 2) * (Blocks.covering(terrain.height()) + 2) * 64;
    }

    static int stepCost(int direction, int tileCost) {
        return (Directions.isDiagonal(direction) ? DIAGONAL : STRAIGHT) * tileCost;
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
        if (width * height > cells.length) {
            // With room for the same rectangle to straddle blocks another way.
            int needed = (width + 8) * (height + 8);
            cells = new int[Math.min(Math.max(needed, 2 * cells.length), cellsForWholeMap)];
            loaded = new boolean[cells.length / 64];
            loadedBlocks.ensureCapacity(loaded.length);
        }
    }

    /** Covers and loads these tiles. If it has them all from the same terrain, erasing the values is enough. */
    void loadAll(int minX, int minY, int maxX, int maxY, boolean sameTerrain) {
        boolean sameTiles = left == (minX & ~7)
                && top == (minY & ~7)
                && left + width - 1 == (maxX | 7)
                && top + height - 1 == (maxY | 7);
        if (sameTerrain && sameTiles && loadedTiles() == width * height) {
            eraseValues(cells, width * height);
        } else {
            cover(minX, minY, maxX, maxY);
            load(minX, minY, maxX, maxY);
        }
    }

    /** Covers the same tiles as another window, and loads the same blocks. */
    void mirror(FieldWindow other) {
        cover(other.left, other.top, other.left + other.width - 1, other.top + other.height - 1);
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

    boolean isLoaded(int x, int y) {
        return Tile.isOnMap(x - left, y - top, width, height) && loaded[block(x, y)];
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

    void set(int x, int y, int value) {
        cells[index(x, y)] = value;
    }

    int[] cells() {
        return cells;
    }

    int width() {
        return width;
    }

    int index(int x, int y) {
        return (y - top) * width + x - left;
    }

    private void loadBlock(int block) {
        if (loaded[block]) {
            return;
        }
        loaded[block] = true;
        loadedBlocks.add(block);
        int x = leftOf(block);
        int y = topOf(block);
        for (int row = y; row < y + 8; row++) {
            int walkable = (int) rows.run(row, x);
            int start = index(x, row);
            for (int i = 0; i < 8; i++) {
                cells[start + i] = unreachedOrWall(walkable >> i);
            }
        }
    }

    /** A wall has every bit set, so it stays one. */
    private static void eraseValues(int[] cells, int count) {
        for (int i = 0; i < count; i++) {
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
