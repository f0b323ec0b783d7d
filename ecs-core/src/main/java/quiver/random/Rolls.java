package quiver.random;

/**
 * Random numbers that keep no state, for parallel loops and for variety by position. A roll is 64 random bits, and the
 * same salt and key give the same roll on any thread, in any order and on every JDK. Nothing allocates.
 *
 * <pre>{@code
 * salt = random.nextLong();   // once a frame, on the world's thread
 * if (Rolls.chance(Rolls.of(salt, entity), 0.1)) ...
 * }</pre>
 */
public final class Rolls {
    static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private Rolls() {}

    /** The roll for a key, such as an entity or a tile. For several with one key, salt each with the one before. */
    public static long of(long salt, long key) {
        return mix(mix(salt + GOLDEN_GAMMA) + key * GOLDEN_GAMMA);
    }

    /** A number from 0 up to but not including {@code bound}. */
    public static int below(long roll, int bound) {
        checkBound(bound);
        return (int) scale(roll, bound);
    }

    /** A number from {@code min} to {@code max}, both included. */
    public static int between(long roll, int min, int max) {
        checkRange(min, max);
        return (int) (min + scale(roll, (long) max - min + 1));
    }

    /** A number from 0 up to but not including 1. */
    public static double fraction(long roll) {
        return (double) (roll >>> 11) * 0x1p-53;
    }

    /** True with the given probability: never at 0, always at 1. */
    public static boolean chance(long roll, double probability) {
        return fraction(roll) < probability;
    }

    /** SplitMix64's output function. */
    static long mix(long state) {
        long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    static void checkBound(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive, but is " + bound + ".");
        }
    }

    static void checkRange(int min, int max) {
        if (max < min) {
            throw new IllegalArgumentException("There is no number from " + min + " up to " + max + ".");
        }
    }

    // Scaling 63 random bits needs no division or retry, and its bias is below one part in 2^31.
    private static long scale(long roll, long bound) {
        return Math.multiplyHigh(roll >>> 1, bound << 1);
    }
}
