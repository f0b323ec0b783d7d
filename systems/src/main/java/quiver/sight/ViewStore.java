package quiver.sight;

import static it.unimi.dsi.fastutil.Arrays.MAX_ARRAY_SIZE;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrays;
import quiver.internal.collections.Gather;
import quiver.internal.tiles.PackedSets;
import quiver.tiles.TileSet;

/**
 * Packed views side by side in one array, so that a view is one or two cache lines and no pointer away. A freed slot
 * serves the next view of its size.
 */
final class ViewStore {
    private static final int NO_SLOT = -1;

    /** A reservation gets 1 part in this many extra, or one hero beside a reserved crowd would grow the array by half. */
    private static final int SPARE_SHARE = 256;

    /** The first long of a free slot is the next free slot of the same size. */
    private final Int2IntOpenHashMap freeSlotBySize = new Int2IntOpenHashMap();

    private long[] packed = new long[0];
    private int used;
    private int prefetchedBlocks;

    /** A slot that holds an empty view and has room for this many blocks. */
    int allocate(int blocks) {
        prefetchedBlocks = Math.max(prefetchedBlocks, Math.min(blocks, NearField.SPAN * NearField.SPAN));
        int slot = freeSlotBySize.getOrDefault(blocks, NO_SLOT);
        if (slot == NO_SLOT) {
            packed = LongArrays.grow(packed, checked(used + lengthOf(1, blocks)));
            slot = used;
            used += 1 + blocks;
            freeSlotBySize.put(blocks, NO_SLOT);
        } else {
            freeSlotBySize.put(blocks, (int) packed[slot]);
        }
        packed[slot] = 0;
        return slot;
    }

    /** How many longs these many slots of one size take. */
    static long lengthOf(int slots, int blocks) {
        return slots * (1L + blocks);
    }

    /** Makes room for this many more longs. */
    void reserve(long more) {
        int length = checked(used + more);
        if (length > packed.length) {
            packed = LongArrays.grow(packed, length + Math.min(length / SPARE_SHARE, MAX_ARRAY_SIZE - length));
        }
    }

    private static int checked(long length) {
        if (length > MAX_ARRAY_SIZE) {
            throw new IllegalStateException("The views would take over 16 GiB. Give the viewers smaller radii.");
        }
        return (int) length;
    }

    void free(int slot, int blocks) {
        packed[slot] = freeSlotBySize.put(blocks, slot);
    }

    void write(int slot, TileSet view) {
        PackedSets.pack(view, packed, slot);
    }

    void read(int slot, TileSet view) {
        PackedSets.unpack(packed, slot, view);
    }

    /** Reads the starts of the slots that a gather has for its tiles, and where views of radius 8 and 12 would end. */
    long prefetch(Gather gather, int count) {
        int last = packed.length - 1;
        for (int i = 0; i < count; i++) {
            int slot = gather.tiles[i];
            gather.indexes[3 * i] = slot;
            gather.indexes[3 * i + 1] = Math.min(slot + ShortSight.SPAN * ShortSight.SPAN, last);
            gather.indexes[3 * i + 2] = Math.min(slot + prefetchedBlocks, last);
        }
        return gather.read(packed, 3 * count);
    }

    boolean contains(int slot, int x, int y) {
        return PackedSets.contains(packed, slot, x, y);
    }
}
