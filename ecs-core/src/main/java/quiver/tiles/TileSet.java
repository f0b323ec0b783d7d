package quiver.tiles;

import java.util.Arrays;

/**
 * A set of tiles, as one long per 8x8 {@linkplain Blocks block}, with a bounding box of the blocks in use.
 *
 * <p>It can hold the tiles of a fixed-size window, which is either a whole map or a patch that {@link #moveWindow}
 * moves about. Memory follows the window; clearing, counting, combining and visiting follow the bounding box. Nothing
 * allocates after construction. A visitor may remove tiles, but tiles that it adds may or may not be visited.
 */
public final class TileSet {
    private final long[] blocks;
    private final int blocksWide;
    private final int blocksHigh;
    private int windowBlockX;
    private int windowBlockY;
    private int minBlockX;
    private int minBlockY;
    private int maxBlockX;
    private int maxBlockY;

    /** An empty set whose window starts at 0,0 and covers at least this many tiles. */
    public TileSet(int width, int height) {
        Tile.checkMapSize(width, height);
        blocksWide = Blocks.covering(width);
        blocksHigh = Blocks.covering(height);
        blocks = new long[blocksWide * blocksHigh];
        emptyTheBox();
    }

    /** Empties the set and puts its window's top left corner at this block. */
    public void moveWindow(int blockX, int blockY) {
        clear();
        windowBlockX = blockX;
        windowBlockY = blockY;
    }

    public boolean contains(int x, int y) {
        return (block(Blocks.of(x), Blocks.of(y)) & Blocks.bit(x, y)) != 0;
    }

    /** Adds a tile, which must be in the window. */
    public void add(int x, int y) {
        addBlock(Blocks.of(x), Blocks.of(y), Blocks.bit(x, y));
    }

    public void remove(int x, int y) {
        removeBlock(Blocks.of(x), Blocks.of(y), Blocks.bit(x, y));
    }

    /** The tiles of one block; none for a block outside the window. */
    public long block(int blockX, int blockY) {
        return inWindow(blockX, blockY) ? blocks[indexOf(blockX, blockY)] : 0;
    }

    /** Adds tiles to one block, which must be in the window unless there are none. */
    public void addBlock(int blockX, int blockY, long tiles) {
        if (tiles == 0) {
            return;
        }
        if (!inWindow(blockX, blockY)) {
            throw outsideWindow(blockX, blockY, tiles);
        }
        blocks[indexOf(blockX, blockY)] |= tiles;
        minBlockX = Math.min(minBlockX, blockX);
        minBlockY = Math.min(minBlockY, blockY);
        maxBlockX = Math.max(maxBlockX, blockX);
        maxBlockY = Math.max(maxBlockY, blockY);
    }

    public void removeBlock(int blockX, int blockY, long tiles) {
        if (inWindow(blockX, blockY)) {
            blocks[indexOf(blockX, blockY)] &= ~tiles;
        }
    }

    /** Adds the other set's tiles, which must be in this window. */
    public void addAll(TileSet other) {
        for (int blockY = other.minBlockY; blockY <= other.maxBlockY; blockY++) {
            for (int blockX = other.minBlockX; blockX <= other.maxBlockX; blockX++) {
                addBlock(blockX, blockY, other.block(blockX, blockY));
            }
        }
    }

    public void removeAll(TileSet other) {
        for (int blockY = other.minBlockY; blockY <= other.maxBlockY; blockY++) {
            for (int blockX = other.minBlockX; blockX <= other.maxBlockX; blockX++) {
                removeBlock(blockX, blockY, other.block(blockX, blockY));
            }
        }
    }

    public void clear() {
        for (int blockY = minBlockY; blockY <= maxBlockY; blockY++) {
            Arrays.fill(blocks, indexOf(minBlockX, blockY), indexOf(maxBlockX, blockY) + 1, 0);
        }
        emptyTheBox();
    }

    public int size() {
        int size = 0;
        for (int blockY = minBlockY; blockY <= maxBlockY; blockY++) {
            for (int blockX = minBlockX; blockX <= maxBlockX; blockX++) {
                size += Long.bitCount(blocks[indexOf(blockX, blockY)]);
            }
        }
        return size;
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    /** Visits every tile: blocks in reading order, and tiles in reading order within each. */
    public void forEach(TileVisitor visitor) {
        for (int blockY = minBlockY; blockY <= maxBlockY; blockY++) {
            for (int blockX = minBlockX; blockX <= maxBlockX; blockX++) {
                for (long tiles = block(blockX, blockY); tiles != 0; tiles &= tiles - 1) {
                    int bit = Long.numberOfTrailingZeros(tiles);
                    visitor.visit(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit));
                }
            }
        }
    }

    /** The box covers every block added to since the set was last cleared. If there is none, min exceeds max. */
    public int minBlockX() {
        return minBlockX;
    }

    public int minBlockY() {
        return minBlockY;
    }

    public int maxBlockX() {
        return maxBlockX;
    }

    public int maxBlockY() {
        return maxBlockY;
    }

    private void emptyTheBox() {
        minBlockX = Integer.MAX_VALUE;
        minBlockY = Integer.MAX_VALUE;
        maxBlockX = Integer.MIN_VALUE;
        maxBlockY = Integer.MIN_VALUE;
    }

    private boolean inWindow(int blockX, int blockY) {
        return Tile.isOnMap(blockX - windowBlockX, blockY - windowBlockY, blocksWide, blocksHigh);
    }

    private int indexOf(int blockX, int blockY) {
        return (blockY - windowBlockY) * blocksWide + blockX - windowBlockX;
    }

    private IllegalArgumentException outsideWindow(int blockX, int blockY, long tiles) {
        int bit = Long.numberOfTrailingZeros(tiles);
        return new IllegalArgumentException("Tile " + Blocks.tileX(blockX, bit) + "," + Blocks.tileY(blockY, bit)
                + " is outside this set's window of " + blocksWide * 8 + "x" + blocksHigh * 8 + " tiles at "
                + windowBlockX * 8 + "," + windowBlockY * 8 + ".");
    }
}
