package quiver.internal.storage;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the segment for recent combinations of the bits that some aspects name, so that a change does not cost a
 * test for every aspect. It grows with the number of segments. An unused slot stands for no bits at all, which have no segment.
 */
final class SegmentCache {
    private static final int LEAST_SLOTS = 1024;
    private static final int SLOTS_PER_SEGMENT = 8;

    private final IntFunction<@Nullable Segment> byAspects;
    private final Plane[] planes;
    private final int[] named;

    /** For each slot, its bits in each plane. */
    private int[] keys;

    private @Nullable Segment[] segments = new Segment[LEAST_SLOTS];

    SegmentCache(Plane[] planes, Bits named, IntFunction<@Nullable Segment> byAspects) {
        this.byAspects = byAspects;
        this.planes = planes;
        this.named = IntStream.range(0, named.planes()).map(named::in).toArray();
        keys = new int[LEAST_SLOTS * named.planes()];
    }

    @Nullable
    Segment segmentFor(int entity) {
        int hash = 0;
        for (int i = 0; i < named.length; i++) {
            hash = HashCommon.murmurHash3(hash + (planes[i].has[entity] & named[i]));
        }
        int slot = hash & (segments.length - 1);
        int difference = 0;
        for (int i = 0, key = slot * named.length; i < named.length; i++, key++) {
            int bits = planes[i].has[entity] & named[i];
            difference |= keys[key] ^ bits;
            keys[key] = bits;
        }
        return difference == 0 ? segments[slot] : fill(slot, entity);
    }

    private @Nullable Segment fill(int slot, int entity) {
        Segment segment = byAspects.apply(entity);
        segments[slot] = segment;
        if (segment != null && segment.number >= segments.length / SLOTS_PER_SEGMENT) {
            segments = new Segment[2 * segments.length];
            keys = new int[2 * keys.length];
        }
        return segment;
    }
}
