package quiver.internal.collections;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;

/** A map that never shrinks. fastutil's own does as it empties, and so allocates each time that keys come and go. */
@SuppressWarnings("serial")
public class GrowingIntMap extends Int2IntOpenHashMap {
    /** A map with room for this many keys, which gives {@code absent} for a key that it lacks. */
    public GrowingIntMap(int expected, int absent) {
        super(expected);
        defaultReturnValue(absent);
    }

    @Override
    protected final void rehash(int slots) {
        if (slots > n) {
            super.rehash(slots);
        }
    }
}
