package quiver.sight;

import static quiver.sight.Shadows.DEPTH;
import static quiver.sight.Shadows.ROW_BITS;

import quiver.internal.tiles.BitLines;
import quiver.internal.tiles.Blocks;

/**
 * Casts the part of a view that is at most {@link Shadows#DEPTH} rows and columns from the viewer. It reads those rows,
 * mirrors each quarter into a {@link Corner}, and turns what the corners see into the map's own blocks.
 */
final class NearField {
    /** How many blocks it spans each way. */
    static final int SPAN = 4;

    private static final int SIDE = 2 * DEPTH + 1;
    private static final int MIDDLE = 7 + DEPTH;
    private static final long ROW = (1L << ROW_BITS) - 1;
    private static final long EVEN_ROWS = 0x0000FFFF0000FFFFL;
    private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;
    private static final long HALF = 0xFFFFFFFFL;

    /** The viewer's bit in a row as it is read, which makes the row's low 16 bits its west side. */
    private static final int VIEWER = ROW_BITS - 1;

    final Corner northWest = new Corner();
    final Corner northEast = new Corner();
    final Corner southWest = new Corner();
    final Corner southEast = new Corner();

    /** What is visible, in reading order from the {@link #firstBlock} each way. Tiles off the map may be among it. */
    final long[] blocks = new long[SPAN * SPAN];

    /** The visible rows, with room before and after them for the rest of their blocks. */
    private final long[] seen = new long[7 + SIDE + 7];

    static int firstBlock(int viewerCoordinate) {
        return Blocks.of(viewerCoordinate - DEPTH);
    }

    /** Gives the corners their opaque tiles. */
    void read(BitLines transparent, int x, int y) {
        long axis = ~transparent.run(y, x - VIEWER);
        northWest.axis = mirrored(axis) & ROW;
        northEast.axis = axis >>> VIEWER & ROW;
        southWest.axis = northWest.axis;
        southEast.axis = northEast.axis;
        read(transparent, x - VIEWER, y, -1, northWest, northEast);
        read(transparent, x - VIEWER, y, 1, southWest, southEast);
    }

    /** Makes one tile of the near field transparent, after it has been read. */
    void clear(int dx, int dy) {
        northWest.clear(-dx, -dy);
        northEast.clear(dx, -dy);
        southWest.clear(-dx, dy);
        southEast.clear(dx, dy);
    }

    void cast(int x, int y, NearRange range, DiagonalGaps gaps) {
        cast(northWest, range, gaps);
        cast(northEast, range, gaps);
        cast(southWest, range, gaps);
        cast(southEast, range, gaps);
        int indent = (x - DEPTH) & 7;
        seen[MIDDLE] = joined(mirrored(northWest.axis), northEast.axis) << indent;
        write(-1, northWest, northEast, indent);
        write(1, southWest, southEast, indent);
        int firstRow = 7 - ((y - DEPTH) & 7);
        toBlocks(firstRow, 0);
        toBlocks(firstRow + 8, SPAN);
        toBlocks(firstRow + 16, 2 * SPAN);
        toBlocks(firstRow + 24, 3 * SPAN);
    }

    private static void cast(Corner corner, NearRange range, DiagonalGaps gaps) {
        if (gaps == DiagonalGaps.OPEN) {
            corner.cast(range);
        } else {
            corner.castClosingGaps(range);
        }
    }

    private static void read(BitLines transparent, int left, int y, int down, Corner west, Corner east) {
        long even = twoRows(transparent, left, y + down, down);
        long odd = twoRows(transparent, left, y + 2 * down, down);
        west.band0 = mirrored(interleaved(even, odd));
        east.band0 = interleaved(even >>> VIEWER, odd >>> VIEWER);
        even = twoRows(transparent, left, y + 5 * down, down);
        odd = twoRows(transparent, left, y + 6 * down, down);
        west.band1 = mirrored(interleaved(even, odd));
        east.band1 = interleaved(even >>> VIEWER, odd >>> VIEWER);
        even = twoRows(transparent, left, y + 9 * down, down);
        odd = twoRows(transparent, left, y + 10 * down, down);
        west.band2 = mirrored(interleaved(even, odd));
        east.band2 = interleaved(even >>> VIEWER, odd >>> VIEWER);
    }

    /** The opaque tiles of a row and of the next but one, 32 of each. */
    private static long twoRows(BitLines transparent, int left, int y, int down) {
        return ~((transparent.run(y, left) & HALF) | transparent.run(y + 2 * down, left) << Integer.SIZE);
    }

    private static long interleaved(long even, long odd) {
        return (even & EVEN_ROWS) | (odd & EVEN_ROWS) << ROW_BITS;
    }

    /** A band with each of its rows reversed. */
    private static long mirrored(long band) {
        long bytes = Blocks.mirrored(band);
        return (bytes & EVEN_BYTES) << 8 | (bytes >>> 8 & EVEN_BYTES);
    }

    private void write(int down, Corner west, Corner east, int indent) {
        write(MIDDLE + down, down, mirrored(west.band0), east.band0, indent);
        write(MIDDLE + 5 * down, down, mirrored(west.band1), east.band1, indent);
        write(MIDDLE + 9 * down, down, mirrored(west.band2), east.band2, indent);
    }

    private void write(int row, int down, long west, long east, int indent) {
        long even = joined(west, east) << indent;
        long odd = joined(west >>> ROW_BITS, east >>> ROW_BITS) << indent;
        seen[row] = even & HALF;
        seen[row + down] = odd & HALF;
        seen[row + 2 * down] = even >>> Integer.SIZE;
        seen[row + 3 * down] = odd >>> Integer.SIZE;
    }

    /** The even rows of two bands side by side, each from the near field's left edge. */
    private static long joined(long west, long east) {
        return (west & EVEN_ROWS) >>> (VIEWER - DEPTH) | (east & EVEN_ROWS) << DEPTH;
    }

    /** Turns eight rows of four bytes into four blocks of eight. */
    private void toBlocks(int row, int block) {
        long a = seen[row] | seen[row + 4] << Integer.SIZE;
        long b = seen[row + 1] | seen[row + 5] << Integer.SIZE;
        long c = seen[row + 2] | seen[row + 6] << Integer.SIZE;
        long d = seen[row + 3] | seen[row + 7] << Integer.SIZE;
        long evenAbove = (a & EVEN_BYTES) | (b & EVEN_BYTES) << 8;
        long oddAbove = (a >>> 8 & EVEN_BYTES) | (b & ~EVEN_BYTES);
        long evenBelow = (c & EVEN_BYTES) | (d & EVEN_BYTES) << 8;
        long oddBelow = (c >>> 8 & EVEN_BYTES) | (d & ~EVEN_BYTES);
        blocks[block] = interleaved(evenAbove, evenBelow);
        blocks[block + 1] = interleaved(oddAbove, oddBelow);
        blocks[block + 2] = interleaved(evenAbove >>> ROW_BITS, evenBelow >>> ROW_BITS);
        blocks[block + 3] = interleaved(oddAbove >>> ROW_BITS, oddBelow >>> ROW_BITS);
    }
}
