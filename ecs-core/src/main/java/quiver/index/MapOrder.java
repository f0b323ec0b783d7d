package quiver.index;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Tile;

/** Entities with their tiles, sorted by the reading order of their 8x8 blocks. Ties keep the order they came in. */
final class MapOrder {
    /** An entry is a {@link Tile} in its high half and an entity in its low half. */
    private static final int X_SHIFT = Integer.SIZE;

    private static final int Y_SHIFT = X_SHIFT + Integer.numberOfTrailingZeros(Tile.of(0, 1));
    private static final int BLOCK_SHIFT = 3;
    private static final int BLOCK_MASK = Tile.MAX_SIDE / 8 - 1;

    private final int[] columnEnds;
    private final int[] rowEnds;
    private long[] entries = {};
    private long[] spare = {};

    MapOrder(int width, int height) {
        columnEnds = new int[Blocks.covering(width) + 1];
        rowEnds = new int[Blocks.covering(height) + 1];
    }

    int capacity() {
        return entries.length;
    }

    void growTo(int capacity) {
        entries = LongArrays.ensureCapacity(entries, capacity);
        spare = new long[entries.length];
    }

    void set(int index, int entity, int tile) {
        entries[index] = (long) tile << X_SHIFT | entity;
    }

    int entity(int index) {
        return (int) entries[index];
    }

    int tile(int index) {
        return (int) (entries[index] >> X_SHIFT);
    }

    /** Drops the entries without a tile, sorts the rest, and returns their number. */
    int sort(int size) {
        Arrays.fill(columnEnds, 0);
        Arrays.fill(rowEnds, 0);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long entry = entries[i];
            if (tile(i) != Tile.NONE) {
                entries[kept++] = entry;
                columnEnds[block(entry, X_SHIFT) + 1]++;
                rowEnds[block(entry, Y_SHIFT) + 1]++;
            }
        }
        distribute(entries, spare, kept, X_SHIFT, columnEnds);
        distribute(spare, entries, kept, Y_SHIFT, rowEnds);
        return kept;
    }

    /** The index of the first entry in this row of blocks or below it. */
    int startOfRow(int blockY) {
        return blockY == 0 ? 0 : rowEnds[Math.min(blockY, rowEnds.length) - 1];
    }

    /** One pass of a counting sort, which turns counts that are one place late into ends. */
    private static void distribute(long[] from, long[] to, int size, int shift, int[] counts) {
        for (int block = 1; block < counts.length; block++) {
            counts[block] += counts[block - 1];
        }
        for (int i = 0; i < size; i++) {
            to[counts[block(from[i], shift)]++] = from[i];
        }
    }

    private static int block(long entry, int shift) {
        return (int) (entry >>> (shift + BLOCK_SHIFT)) & BLOCK_MASK;
    }
}
