package quiver.internal.tiles;

import quiver.tiles.Tile;

/**
 * The arithmetic of blocks: 8x8 tiles held in one long. Block x,y covers tiles from 8x,8y, and its bits run in reading
 * order:
 *
 * <pre>
 *  0  1 ..  7
 *  8  9 .. 15
 *  :        :
 * 56 57 .. 63
 * </pre>
 */
public final class Blocks {
    private static final long FIRST_COLUMN = 0x0101010101010101L;

    private Blocks() {}

    /** The block coordinate that holds this tile coordinate. */
    public static int of(int tileCoordinate) {
        return tileCoordinate >> 3;
    }

    /** How many blocks it takes to cover this many tiles from 0. */
    public static int covering(int tiles) {
        return (tiles + 7) >> 3;
    }

    /** How many blocks a box holds, given its corner blocks. One that is inside out holds none. */
    public static int between(int left, int top, int right, int bottom) {
        return left > right || top > bottom ? 0 : (right - left + 1) * (bottom - top + 1);
    }

    /** The number of the bit for tile x,y within its block. */
    public static int bitIndex(int x, int y) {
        return (y & 7) << 3 | (x & 7);
    }

    /** The mask of tile x,y within its block. */
    public static long bit(int x, int y) {
        return 1L << bitIndex(x, y);
    }

    public static int tileX(int blockX, int bitIndex) {
        return blockX << 3 | (bitIndex & 7);
    }

    public static int tileY(int blockY, int bitIndex) {
        return blockY << 3 | bitIndex >> 3;
    }

    /** The tiles of a block in this column whose x is from {@code minX} to {@code maxX}. They must overlap it. */
    public static long columnsBetween(int blockX, int minX, int maxX) {
        int first = Math.max(minX - (blockX << 3), 0);
        int last = Math.min(maxX - (blockX << 3), 7);
        return ((2L << last) - (1L << first)) * FIRST_COLUMN;
    }

    /** The tiles of a block in this row whose y is from {@code minY} to {@code maxY}. They must overlap it. */
    public static long rowsBetween(int blockY, int minY, int maxY) {
        int first = Math.max(minY - (blockY << 3), 0);
        int last = Math.min(maxY - (blockY << 3), 7);
        return (-1L << (first << 3)) & (-1L >>> ((7 - last) << 3));
    }

    /** The tiles of any block that lie on a map of this size. */
    public static long onMap(int blockX, int blockY, int width, int height) {
        return Tile.isOnMap(blockX, blockY, covering(width), covering(height))
                ? columnsBetween(blockX, 0, width - 1) & rowsBetween(blockY, 0, height - 1)
                : 0;
    }

    /** The block mirrored in its diagonal, so that rows become columns. */
    public static long transposed(long tiles) {
        tiles = swapBits(tiles, 0x00AA00AA00AA00AAL, 7);
        tiles = swapBits(tiles, 0x0000CCCC0000CCCCL, 14);
        return swapBits(tiles, 0x00000000F0F0F0F0L, 28);
    }

    /** The block mirrored left to right. {@link Long#reverseBytes} mirrors it top to bottom. */
    public static long mirrored(long tiles) {
        tiles = swapBits(tiles, 0x5555555555555555L, 1);
        tiles = swapBits(tiles, 0x3333333333333333L, 2);
        return swapBits(tiles, 0x0F0F0F0F0F0F0F0FL, 4);
    }

    private static long swapBits(long bits, long lowerOfEachPair, int distance) {
        long differing = (bits ^ bits >>> distance) & lowerOfEachPair;
        return bits ^ differing ^ differing << distance;
    }
}
