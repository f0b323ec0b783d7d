package quiver.random;

import quiver.internal.random.SplitMix;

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
    private Rolls() {}

    /** The roll for a key, such as an entity or a tile. For several with one key, salt each with the one before. */
    public static long of(long salt, long key) {
        return SplitMix.mix(SplitMix.mix(salt + SplitMix.STEP) + key * SplitMix.STEP);
    }

    /** A number from 0 up to but not including {@code bound}. */
    public static int below(long roll, int bound) {
        checkBound(bound);
        return (int) SplitMix.scale(roll, bound);
    }

    /** A number from {@code min} to {@code max}, both included. */
    public static int between(long roll, int min, int max) {
        checkRange(min, max);
        return (int) (min + SplitMix.scale(roll, (long) max - min + 1));
    }

    /** A number from 0 up to but not including 1. */
    public static double fraction(long roll) {
        return SplitMix.toDouble(roll);
    }

    /** True with the given probability: never at 0, always at 1. */
    public static boolean chance(long roll, double probability) {
        return fraction(roll) < probability;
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
}
