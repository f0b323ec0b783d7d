package quiver.sight;

/**
 * Slopes of rays, in columns per step of depth, as fixed-point numbers.
 *
 * <p>The arithmetic is exact in effect. Every slope that matters is a fraction whose denominator is at most 2^14, so
 * where a ray crosses a row it is either on a tile's edge or centre, or at least 2^-14 of a tile away. Rounding errors
 * stay below 2^-19 of a tile, and {@link #NUDGE} lies between the two.
 */
final class Slopes {
    static final int FRACTION_BITS = 46;
    static final long ONE = 1L << FRACTION_BITS;
    static final long HALF = ONE / 2;
    private static final long NUDGE = ONE >> 16;

    private Slopes() {}

    /** The slope that crosses half a tile at this depth. */
    static long halfTileAt(int depth) {
        return HALF / depth;
    }

    /** The slope through the edge between this column and the one before it. */
    static long edgeBefore(int column, long halfTile) {
        return (2 * column - 1) * halfTile;
    }

    /** The column of the rays just past a crossing, which is a slope times a depth. */
    static int columnAfter(long crossing) {
        return (int) ((crossing + (HALF + NUDGE)) >> FRACTION_BITS);
    }

    static int columnBefore(long crossing) {
        return (int) ((crossing + (HALF - NUDGE)) >> FRACTION_BITS);
    }

    /** The first column whose centre is at or past a crossing. */
    static int centreFrom(long crossing) {
        return (int) ((crossing + (ONE - NUDGE)) >> FRACTION_BITS);
    }

    static int centreUpTo(long crossing) {
        return (int) ((crossing + NUDGE) >> FRACTION_BITS);
    }

    /** Math.max on longs may compile to a branch, and which slope is greater is as good as random. */
    static long greater(long a, long b) {
        return a - excessBelow(a, b);
    }

    static long lesser(long a, long b) {
        return b + excessBelow(a, b);
    }

    private static long excessBelow(long a, long b) {
        long difference = a - b;
        return difference & (difference >> 63);
    }
}
