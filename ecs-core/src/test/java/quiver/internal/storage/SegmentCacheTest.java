package quiver.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SegmentCacheTest {
    private static final int NAMED = 0b111_1111;

    private final Plane[] planes = {new Plane(), new Plane()};
    private final Map<List<Integer>, Segment> model = new HashMap<>();
    private int misses;

    @Test
    void agreesWithTheAspectsThroughCollisionsAndIgnoresOtherBits() {
        Bits named = IntStream.range(0, 7)
                .mapToObj(bit -> Bits.of(bit).or(Bits.of(Integer.SIZE + bit)))
                .reduce(Bits.NONE, Bits::or);
        SegmentCache cache = new SegmentCache(planes, named, entity -> {
            misses++;
            return modelled();
        });
        Random random = new Random(1);
        for (int round = 0; round < 50_000; round++) {
            for (Plane plane : planes) {
                plane.has = new int[] {random.nextInt(8) == 0 ? 0 : random.nextInt()};
            }
            assertThat(cache.segmentFor(0)).isSameAs(modelled());
            int before = misses;
            planes[0].has[0] ^= ~NAMED;
            assertThat(cache.segmentFor(0)).isSameAs(modelled());
            assertThat(misses).isEqualTo(before);
        }
    }

    private Segment modelled() {
        List<Integer> bits = List.of(planes[0].has[0] & NAMED, planes[1].has[0] & NAMED);
        return bits.equals(List.of(0, 0))
                ? null
                : model.computeIfAbsent(bits, key -> new Segment(0, new BitSet(), new RowStore[0]));
    }
}
