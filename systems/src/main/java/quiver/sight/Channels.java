package quiver.sight;

/**
 * Red, green and blue in one long, so that one addition sums all three.
 *
 * <pre>
 * 62 .. 42   41 .. 21   20 .. 0
 *   red       green      blue
 * </pre>
 */
final class Channels {
    static final int FULL = 255;

    /** The weight that leaves a colour as it is. */
    static final int WHOLE = 256;

    private static final int BITS = 21;
    private static final int MAX = (1 << BITS) - 1;
    private static final long LOW_BYTES = (long) FULL << (2 * BITS) | (long) FULL << BITS | FULL;

    /** How many colours can be summed before one channel may carry into the next, leaving room for the ambient. */
    static final int MOST_SUMMED = MAX / FULL - 1;

    private Channels() {}

    static long of(int colour) {
        return (long) (colour >> 16 & FULL) << (2 * BITS) | (long) (colour >> 8 & FULL) << BITS | (colour & FULL);
    }

    /** One colour times a weight from 0 to {@link #WHOLE}, rounded down. */
    static long scaled(long channels, int weight) {
        return (channels * weight) >>> 8 & LOW_BYTES;
    }

    static int red(long channels) {
        return (int) (channels >>> (2 * BITS));
    }

    static int green(long channels) {
        return (int) (channels >>> BITS) & MAX;
    }

    static int blue(long channels) {
        return (int) channels & MAX;
    }

    static int brightest(long channels) {
        return Math.max(red(channels), Math.max(green(channels), blue(channels)));
    }

    /** As 0xRRGGBB, with each channel cut at 255. */
    static int colour(long channels) {
        return Math.min(red(channels), FULL) << 16
                | Math.min(green(channels), FULL) << 8
                | Math.min(blue(channels), FULL);
    }
}
