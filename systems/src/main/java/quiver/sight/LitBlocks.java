package quiver.sight;

import java.util.Arrays;
import java.util.stream.IntStream;
import quiver.internal.tiles.Blocks;
import quiver.tiles.TileSet;

/** The blocks around a viewer, which a cast lights without checks and then moves into a set. It is clear between casts. */
final class LitBlocks {
    /** Each byte as the first row of a block, and then each as its first column. */
    private static final long[] SPREAD = IntStream.range(0, 512)
            .mapToLong(i -> i < 256 ? i : Blocks.transposed(i - 256))
            .toArray();

    private final int width;
    private final int height;
    private long[] blocks = {};
    private int stride;
    private int indexOfZero;

    // The tiles that may be lit.
    private int left;
    private int top;
    private int right;
    private int bottom;

    LitBlocks(int width, int height) {
        this.width = width;
        this.height = height;
    }

    void makeRoom(int reach) {
        stride = across(reach, width);
        if (blocks.length < stride * across(reach, height)) {
            blocks = new long[stride * across(reach, height)];
        }
    }

    /** Starts a view with the part of its near field that is on the map. */
    void open(int x, int y, int reach, long[] nearField) {
        makeRoom(reach);
        indexOfZero = -first(y, reach) * stride - first(x, reach);
        int near = Math.min(reach, Shadows.DEPTH);
        left = Math.max(x - near, 0);
        top = Math.max(y - near, 0);
        right = Math.min(x + near, width - 1);
        bottom = Math.min(y + near, height - 1);
        int firstX = NearField.firstBlock(x);
        int firstY = NearField.firstBlock(y);
        for (int blockY = Blocks.of(top); blockY <= Blocks.of(bottom); blockY++) {
            long rows = Blocks.rowsBetween(blockY, top, bottom);
            int from = (blockY - firstY) * NearField.SPAN - firstX;
            int to = indexOf(0, blockY);
            for (int blockX = Blocks.of(left); blockX <= Blocks.of(right); blockX++) {
                blocks[to + blockX] = nearField[from + blockX] & rows;
            }
            blocks[to + Blocks.of(right)] &= Blocks.columnsBetween(Blocks.of(right), left, right);
        }
    }

    /** Lights up to 56 tiles of a row or a column, from a position along it. {@link #cover} them afterwards. */
    void light(boolean isColumn, int line, int position, long tiles) {
        int step = isColumn ? stride : 1;
        int index = indexOfZero + Blocks.of(position) * step + Blocks.of(line) * (isColumn ? 1 : stride);
        int spread = isColumn ? 256 : 0;
        int shift = (line & 7) << (isColumn ? 0 : 3);
        tiles <<= position & 7;
        // Two blocks at a time are enough for most runs, so the loop's branch is predictable.
        do {
            blocks[index] |= SPREAD[spread + ((int) tiles & 0xFF)] << shift;
            blocks[index + step] |= SPREAD[spread + ((int) tiles >>> 8 & 0xFF)] << shift;
            index += 2 * step;
            tiles >>>= 16;
        } while (tiles != 0);
    }

    /** Notes that tiles as far out as this one may be lit. */
    void cover(boolean isColumn, int line, int position) {
        int x = isColumn ? line : position;
        int y = isColumn ? position : line;
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
    }

    /** Replaces the set with the lit tiles. */
    void drain(TileSet view) {
        int wide = Blocks.of(right) - Blocks.of(left) + 1;
        int high = Blocks.of(bottom) - Blocks.of(top) + 1;
        int first = indexOf(Blocks.of(left), Blocks.of(top));
        view.setBlocks(Blocks.of(left), Blocks.of(top), wide, high, blocks, first, stride);
        if (stride < 4 * wide) {
            Arrays.fill(blocks, first, first + (high - 1) * stride + wide, 0);
        } else {
            for (int row = 0; row < high; row++) {
                Arrays.fill(blocks, first + row * stride, first + row * stride + wide, 0);
            }
        }
    }

    private int indexOf(int blockX, int blockY) {
        return indexOfZero + blockY * stride + blockX;
    }

    private static int first(int viewerCoordinate, int reach) {
        return Blocks.of(Math.max(viewerCoordinate - reach, 0));
    }

    /** One more than a view spans, since a run may write nothing to the block past its end. */
    private static int across(int reach, int side) {
        return Math.min(Blocks.covering(2 * reach) + 1, Blocks.covering(side)) + 1;
    }
}
