package quiver.sight;

/**
 * A line of tiles packed into a long, as {@link LineOfSight#aim} returns it. It is relative to its start, and takes one
 * step along its longer axis at a time. Any step costs one multiplication, so a projectile keeps only its start, its
 * line and its step. Steps past the {@link #length} go on in the same direction. Nothing allocates.
 */
public final class Line {
    /*
     *  63          18   17        16         15     0
     * | signed slope | vertical | backwards | length |
     */
    private static final long LENGTH = 0xFFFF;
    private static final long BACKWARDS = 1 << 16;
    private static final long VERTICAL = 1 << 17;
    private static final int SLOPE_SHIFT = 18;

    /** A slope's bits after the point: enough that no rounding moves a step on the longest line. */
    static final int FRACTION_BITS = 40;

    private static final int SLOPE_HEADROOM = 20;
    private static final int STEP_SCALE = Long.SIZE - (FRACTION_BITS - 1) - SLOPE_HEADROOM;

    private Line() {}

    static long of(boolean vertical, int signedLength, long slope) {
        return slope << SLOPE_SHIFT
                | (vertical ? VERTICAL : 0)
                | (signedLength < 0 ? BACKWARDS : 0)
                | Math.abs(signedLength);
    }

    /** The step at which the line is on its target. Step 0 is its start. */
    public static int length(long line) {
        return (int) (line & LENGTH);
    }

    /** How far right of its start the line is at this step. */
    public static int dx(long line, int step) {
        return isVertical(line) ? across(line, step) : along(line, step);
    }

    /** How far below its start the line is at this step. */
    public static int dy(long line, int step) {
        return isVertical(line) ? along(line, step) : across(line, step);
    }

    private static boolean isVertical(long line) {
        return (line & VERTICAL) != 0;
    }

    private static int along(long line, int step) {
        return (line & BACKWARDS) != 0 ? -step : step;
    }

    private static int across(long line, int step) {
        // The product of a slope and a far step does not fit a long. This is its high part, in half tiles.
        long halves = Math.multiplyHigh(line >> SLOPE_SHIFT << SLOPE_HEADROOM, (long) step << STEP_SCALE);
        return (int) ((halves + 1) >> 1);
    }
}
