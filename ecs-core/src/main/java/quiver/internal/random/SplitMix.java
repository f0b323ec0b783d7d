package quiver.internal.random;

/**
 * The SplitMix generator of Steele, Lea and Flood: a counter that goes up by an odd step, and a function that scrambles it.
 * Streams and rolls use its usual constants, and level generation those of MurmurHash3. Neither set may change, since
 * saves and replays hold only seeds and counters.
 */
public final class SplitMix {
    public static final long STEP = 0x9E3779B97F4A7C15L;
    public static final long LEVEL_STEP = 0xD1342543DE82EF95L;

    private SplitMix() {}

    public static long mix(long counter) {
        return scramble(counter, 30, 0xBF58476D1CE4E5B9L, 27, 0x94D049BB133111EBL, 31);
    }

    public static long mixForLevels(long counter) {
        return scramble(counter, 33, 0xFF51AFD7ED558CCDL, 33, 0xC4CEB9FE1A85EC53L, 33);
    }

    /** From 0 up to but not including 1. */
    public static float toFloat(long bits) {
        return (int) (bits >>> 40) * 0x1p-24f;
    }

    /** From 0 up to but not including 1. */
    public static double toDouble(long bits) {
        return (double) (bits >>> 11) * 0x1p-53;
    }

    /** Scales 63 random bits to below a bound of up to 2^32. It needs no retry, as its bias is below one part in 2^31. */
    public static long scale(long bits, long bound) {
        return Math.multiplyHigh(bits >>> 1, bound << 1);
    }

    /** Scales 32 random bits to below a bound, so that one number can make two choices. */
    public static int scaleHalf(int bits, int bound) {
        return (int) ((Integer.toUnsignedLong(bits) * bound) >>> Integer.SIZE);
    }

    private static long scramble(long bits, int shift1, long factor1, int shift2, long factor2, int shift3) {
        bits = (bits ^ bits >>> shift1) * factor1;
        bits = (bits ^ bits >>> shift2) * factor2;
        return bits ^ bits >>> shift3;
    }
}
