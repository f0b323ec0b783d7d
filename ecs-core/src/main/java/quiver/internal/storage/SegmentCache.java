package quiver.internal.storage;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the segment for recent combinations of the bits that some aspects name, so that a change does not cost a
 * test for every aspect. Its size is fixed. An unused slot stands for no bits at all, which have no segment.
 */
final class SegmentCache {
    private static final int SLOTS = 1024;

    private final IntFunction<@Nullable Segment> byAspects;
    private final Plane[] planes;
    private final int[] named;

    /** For each slot, its bits in each plane. */
    private final int[] keys;

    private final @Nullable Segment[] segments = new Segment[SLOTS];

    SegmentCache(Plane[] planes, Bits named, IntFunction<@Nullable Segment> byAspects) {
        this.byAspects = byAspects;
        this.planes = planes;
        this.named = IntStream.range(0, named.planes()).map(named::in).toArray();
        keys = new int[SLOTS * named.planes()];
    }

    @Nullable
    Segment segmentFor(int entity) {
        int hash = 0;
        for (int i = 0; i < named.length; i++) {
            hash = HashCommon.murmurHash3(hash + (planes[i].has[entity] & named[i]));
        }
        int slot = hash & (SLOTS - 1);
        int difference = 0;
        for (int i = 0, key = slot * named.length; i < named.length; i++, key++) {
            int bits = planes[i].has[entity] & named[i];
            difference |= keys[key] ^ bits;
            keys[key] = bits;
        }
        if (difference != 0) {
            segments[slot] = byAspects.apply(entity);
        }
        return segments[slot];
    }
}
