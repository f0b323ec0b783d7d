package quiver.relations;

/**
 * An order of up to 16 slots in one long, four bits each, with the first in the lowest bits. A list keeps the slots of its
 * members first and its free slots after them, so a member can leave with no loop and no other member moving.
 */
final class SlotOrder {
    static final int MAX_SLOTS = 16;
    static final long ASCENDING = 0xFEDC_BA98_7654_3210L;

    private static final long LOW_BITS = 0x1111_1111_1111_1111L;
    private static final long HIGH_BITS = LOW_BITS << 3;

    private SlotOrder() {}

    static int slotAt(long order, int index) {
        return (int) (order >>> (4 * index)) & 0xF;
    }

    /** Moves a slot back to an index, and those that it passes forward by one. */
    static long moveBack(long order, int slot, int index) {
        long zeroAtSlot = order ^ slot * LOW_BITS;
        long highBitAtSlot = Long.lowestOneBit((zeroAtSlot - LOW_BITS) & ~zeroAtSlot & HIGH_BITS);
        long passed = (1L << (4 * index)) - (highBitAtSlot >>> 3);
        long unchanged = ~(passed | 0xFL << (4 * index));
        return (order & unchanged) | (order >>> 4 & passed) | (long) slot << (4 * index);
    }
}
