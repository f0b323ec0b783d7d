package quiver.relations;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** Hands out blocks of one int array, whose lengths are powers of two, and reuses those that are given back. */
final class BlockPool {
    private static final int NO_BLOCK = -1;

    /** It is replaced as it grows, so read it again after {@link #take}. */
    int[] slots = new int[64];

    /** By the logarithm of their length. The first slot of a free block holds the start of the next. */
    private final int[] firstFree = new int[Integer.SIZE];

    private final int mostSlots;
    private int top;

    BlockPool(int mostSlots) {
        this.mostSlots = mostSlots;
        clear();
    }

    /** The start of a block, whose slots may hold anything. */
    int take(int length) {
        int sizeClass = Integer.numberOfTrailingZeros(length);
        int start = firstFree[sizeClass];
        if (start != NO_BLOCK) {
            firstFree[sizeClass] = slots[start];
            return start;
        }
        reserve(length);
        top += length;
        return top - length;
    }

    void giveBack(int start, int length) {
        int sizeClass = Integer.numberOfTrailingZeros(length);
        slots[start] = firstFree[sizeClass];
        firstFree[sizeClass] = start;
    }

    void reserve(int moreSlots) {
        if (moreSlots > mostSlots - top) {
            throw new IllegalStateException(
                    "A relation cannot hold so many links. Divide them among relations or levels.");
        }
        slots = IntArrays.grow(slots, top + moreSlots, top);
    }

    void clear() {
        Arrays.fill(firstFree, NO_BLOCK);
        top = 0;
    }
}
