package quiver.tiles;

import java.util.Arrays;
import java.util.Objects;
import quiver.internal.tiles.Blocks;
import quiver.state.SavedAs;

/**
 * A set of tiles, as one long per 8x8 block, with a bounding box of the blocks in use. Tile x,y is bit
 * {@code 8 * (y % 8) + x % 8} of block {@code x / 8, y / 8}.
 *
 * <p>It can hold the tiles of a window, which is either a whole map or a patch that moves about. Memory follows the
 * window; clearing, counting, combining and visiting follow the bounding box. The methods that replace the whole set
 * move the window if it does not cover the new tiles, and enlarge it if it is too small; nothing else allocates. A
 * visitor may remove tiles, but tiles that it adds may or may not be visited.
 *
 * <p>While nothing changes a set, any number of threads may read it, also as the argument of another set's method.
 */
@SavedAs("quiver.tiles.TileSet")
public final class TileSet {
    /** Up to this many blocks, one pass over all of them beats a pass over each row of the box. */
    private static final int FEW_BLOCKS = 64;

    private long[] blocks;
    private int blocksWide;
    private int blocksHigh;
    private int windowBlockX;
    private int windowBlockY;
    private int minBlockX;
    private int minBlockY;
    private int maxBlockX;
    private int maxBlockY;

    /** An empty set of one block, for methods that replace a whole set to enlarge as they need. */
    public TileSet() {
        this(1, 1);
    }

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

    /** Empties the set and makes its window cover these blocks. A window that covers them already stays as it is. */
    public void clearToCover(int blockX, int blockY, int wide, int high) {
        clearToHold(wide, high);
        if (!inWindow(blockX, blockY) || !inWindow(blockX + wide - 1, blockY + high - 1)) {
            windowBlockX = blockX;
            windowBlockY = blockY;
        }
    }

    /** Replaces this set with a rectangle of blocks, given in reading order. */
    public void setBlocks(int blockX, int blockY, int wide, int high, long[] source, int offset) {
        setBlocks(blockX, blockY, wide, high, source, offset, wide);
    }

    /** The same from a wider array, in which each row of blocks starts {@code stride} after the one before. */
    public void setBlocks(int blockX, int blockY, int wide, int high, long[] source, int offset, int stride) {
        if (stride < wide) {
            throw new IllegalArgumentException("The stride must be at least " + wide + ", not " + stride + ".");
        }
        Objects.checkFromIndexSize(offset, high == 0 ? 0 : stride * (high - 1) + wide, source.length);
        if (wide == blocksWide && high == blocksHigh && stride == wide) {
            windowBlockX = blockX;
            windowBlockY = blockY;
            System.arraycopy(source, offset, blocks, 0, blocks.length);
        } else {
            clearToCover(blockX, blockY, wide, high);
            for (int row = 0; row < high; row++) {
                System.arraycopy(source, offset + row * stride, blocks, indexOf(blockX, blockY + row), wide);
            }
        }
        setBox(blockX, blockY, blockX + wide - 1, blockY + high - 1);
    }

    /** Replaces this set with the other's tiles. */
    public void copyFrom(TileSet other) {
        if (other != this) {
            clearToCoverTilesOf(other);
            addAll(other);
        }
    }

    /** Replaces this set with the tiles of {@code kept} that are not in {@code removed}, a set other than this one. */
    public void setToDifference(TileSet kept, TileSet removed) {
        if (removed == this) {
            throw new IllegalArgumentException("A set cannot be replaced while it is subtracted. Use a third set.");
        }
        if (kept != this) {
            clearToCoverTilesOf(kept);
            setBox(kept.minBlockX, kept.minBlockY, kept.maxBlockX, kept.maxBlockY);
        }
        for (int blockY = minBlockY; blockY <= maxBlockY; blockY++) {
            for (int blockX = minBlockX; blockX <= maxBlockX; blockX++) {
                blocks[indexOf(blockX, blockY)] =
                        kept.blocks[kept.indexOf(blockX, blockY)] & ~removed.block(blockX, blockY);
            }
        }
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
        if (!coversBoxOf(other)) {
            checkFits(other);
        }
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
        if (blocks.length <= FEW_BLOCKS) {
            Arrays.fill(blocks, 0);
        } else {
            for (int blockY = minBlockY; blockY <= maxBlockY; blockY++) {
                Arrays.fill(blocks, indexOf(minBlockX, blockY), indexOf(maxBlockX, blockY) + 1, 0);
            }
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
        return isClear(minBlockX, minBlockY, maxBlockX, maxBlockY);
    }

    /** Shrinks the box to the blocks that still hold tiles, at the cost of its edges and of the blocks it sheds. */
    public void shrinkBox() {
        while (minBlockY <= maxBlockY && isClear(minBlockX, minBlockY, maxBlockX, minBlockY)) {
            minBlockY++;
        }
        if (minBlockY > maxBlockY) {
            emptyTheBox();
            return;
        }
        while (isClear(minBlockX, maxBlockY, maxBlockX, maxBlockY)) {
            maxBlockY--;
        }
        while (isClear(minBlockX, minBlockY, minBlockX, maxBlockY)) {
            minBlockX++;
        }
        while (isClear(maxBlockX, minBlockY, maxBlockX, maxBlockY)) {
            maxBlockX--;
        }
    }

    /** Writes the blocks of the box in reading order, as {@link #setBlocks} reads them. */
    public void getBlocks(long[] target, int offset) {
        if (minBlockY > maxBlockY) {
            return;
        }
        int wide = maxBlockX - minBlockX + 1;
        int high = maxBlockY - minBlockY + 1;
        if (wide == blocksWide) {
            System.arraycopy(blocks, indexOf(minBlockX, minBlockY), target, offset, wide * high);
            return;
        }
        for (int row = 0; row < high; row++) {
            System.arraycopy(blocks, indexOf(minBlockX, minBlockY + row), target, offset + row * wide, wide);
        }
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

    /** The box covers every block that holds a tile, and may cover more. After {@link #clear}, min exceeds max. */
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

    /** Growing to the other's window, not its box, means that this set does not grow again as the other fills. */
    private void clearToCoverTilesOf(TileSet other) {
        clearToHold(other.blocksWide, other.blocksHigh);
        if (!coversBoxOf(other)) {
            windowBlockX = other.windowBlockX;
            windowBlockY = other.windowBlockY;
        }
    }

    private boolean coversBoxOf(TileSet other) {
        return other.minBlockY > other.maxBlockY
                || (inWindow(other.minBlockX, other.minBlockY) && inWindow(other.maxBlockX, other.maxBlockY));
    }

    private void clearToHold(int wide, int high) {
        if (wide > blocksWide || high > blocksHigh) {
            enlargeWindow(wide, high);
        }
        clear();
    }

    private void enlargeWindow(int wide, int high) {
        int most = Blocks.covering(Tile.MAX_SIDE);
        if (wide > most || high > most) {
            throw new IllegalArgumentException(
                    "A window can be " + most + "x" + most + " blocks at most, not " + wide + "x" + high + ".");
        }
        blocksWide = Math.max(wide, blocksWide);
        blocksHigh = Math.max(high, blocksHigh);
        blocks = new long[blocksWide * blocksHigh];
    }

    private void checkFits(TileSet other) {
        for (int blockY = other.minBlockY; blockY <= other.maxBlockY; blockY++) {
            for (int blockX = other.minBlockX; blockX <= other.maxBlockX; blockX++) {
                if (other.block(blockX, blockY) != 0 && !inWindow(blockX, blockY)) {
                    throw outsideWindow(blockX, blockY, other.block(blockX, blockY));
                }
            }
        }
    }

    private boolean isClear(int left, int top, int right, int bottom) {
        for (int blockY = top; blockY <= bottom; blockY++) {
            for (int blockX = left; blockX <= right; blockX++) {
                if (blocks[indexOf(blockX, blockY)] != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private void emptyTheBox() {
        setBox(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE);
    }

    private void setBox(int left, int top, int right, int bottom) {
        minBlockX = left;
        minBlockY = top;
        maxBlockX = right;
        maxBlockY = bottom;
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
