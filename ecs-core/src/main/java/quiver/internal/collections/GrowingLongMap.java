package quiver.internal.collections;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** The same as {@link GrowingIntMap}, with longs for keys. */
@SuppressWarnings("serial")
public final class GrowingLongMap extends Long2IntOpenHashMap {
    @Override
    protected void rehash(int slots) {
        if (slots > n) {
            super.rehash(slots);
        }
    }
}
