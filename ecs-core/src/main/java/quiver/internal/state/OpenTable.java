package quiver.internal.state;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * The hash tables of fastutil and libGDX, which keep keys in one array and probe it linearly. Their order follows the
 * table's size and the order in which colliding keys came, so both are restored.
 *
 * <pre>
 * layout: | load factor : 32 | 0 : 16 | least size : 8 | size : 8 |    where a size is a power of two
 * </pre>
 */
final class OpenTable {
    private static final int MAX_POWER = 28;

    private OpenTable() {}

    static long layout(int size, int leastSize, float loadFactor) {
        return (long) Float.floatToIntBits(loadFactor) << 32
                | (long) Integer.numberOfTrailingZeros(leastSize) << 8
                | Integer.numberOfTrailingZeros(size);
    }

    static int sizeOf(long layout) {
        int power = (int) layout & 0xFF;
        if (power > MAX_POWER) {
            throw new Misfit("It holds a hash table that claims 2^" + power + " slots.");
        }
        return 1 << power;
    }

    /** For a table whose size is stored as it is. */
    static int checkedSize(long size) {
        if (size > 1 << MAX_POWER) {
            throw new Misfit("It holds a hash table that claims " + size + " slots.");
        }
        return (int) size;
    }

    static float loadFactorOf(long layout) {
        return Float.intBitsToFloat((int) (layout >>> 32));
    }

    /** How many keys a constructor must be told to expect, for the table to have its least size. */
    static int expectedKeysOf(long layout) {
        return (int) (sizeOf(layout >>> 8) * loadFactorOf(layout));
    }

    static boolean isEmptySlot(Object keys, int slot) {
        Object key = Array.get(keys, slot);
        return key == null || (!(keys instanceof Object[]) && Numbers.bitsOf(key) == 0);
    }

    /**
     * Reorders contents that are listed by slot, so that putting them into an empty table gives each its slot again.
     * Those before the first gap go last, since they may have been pushed round from the table's end.
     */
    static @Nullable Object[] inOrderOfPutting(@Nullable Object[] bySlot, Object keys, int group) {
        int beforeGap = 0;
        while (beforeGap < bySlot.length / group && !isEmptySlot(keys, beforeGap)) {
            beforeGap++;
        }
        Collections.rotate(Arrays.asList(bySlot), -beforeGap * group);
        return bySlot;
    }
}
