package quiver.sight;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tiles of a {@link Corner} that are within a radius, and the fans that are still within it on the next line. */
record NearRange(long axis, long band0, long band1, long band2, long onwardFans) {
    /** From this radius on, even a diamond covers the whole corner and the line after it. */
    private static final int FULL = 2 * Sweep.FIRST_DEPTH;

    private static final List<NearRange> ALL = Stream.of(Range.values())
            .flatMap(range -> IntStream.rangeClosed(0, FULL).mapToObj(radius -> measure(range, radius)))
            .toList();

    static NearRange of(Range range, int radius) {
        return ALL.get(range.number * (FULL + 1) + Math.min(radius, FULL));
    }

    private static NearRange measure(Range range, int radius) {
        Shadows.Tiles within = (x, y) -> range.contains(x, y, radius);
        long onward = 0;
        for (int fan = 0; fan < Long.SIZE; fan++) {
            int column = Slopes.columnAfter(Sweep.FIRST_DEPTH * Shadows.slopeBefore(fan));
            onward |= within.has(column, Sweep.FIRST_DEPTH) ? 1L << fan : 0;
        }
        return new NearRange(
                (2L << Math.min(radius, Shadows.DEPTH)) - 1,
                Shadows.band(0, within),
                Shadows.band(1, within),
                Shadows.band(2, within),
                onward);
    }
}
