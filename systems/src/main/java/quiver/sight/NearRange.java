package quiver.sight;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tiles of a {@link Corner} that are within a radius. */
record NearRange(long axis, long band0, long band1, long band2) {
    /** From this radius on, even a diamond covers the whole corner. */
    private static final int FULL = 2 * Shadows.DEPTH;

    private static final List<NearRange> ALL = Stream.of(Range.values())
            .flatMap(range -> IntStream.rangeClosed(0, FULL).mapToObj(radius -> measure(range, radius)))
            .toList();

    static NearRange of(Range range, int radius) {
        return ALL.get(range.number * (FULL + 1) + Math.min(radius, FULL));
    }

    private static NearRange measure(Range range, int radius) {
        Shadows.Tiles within = (x, y) -> range.contains(x, y, radius);
        return new NearRange(
                (2L << Math.min(radius, Shadows.DEPTH)) - 1,
                Shadows.band(0, within),
                Shadows.band(1, within),
                Shadows.band(2, within));
    }
}
