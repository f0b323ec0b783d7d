package quiver.worldgen;

import it.unimi.dsi.fastutil.HashCommon;

/**
 * The random numbers that a seed stands for in this package. Each is a hash of the seed and a count. They differ from a
 * {@link quiver.random.RandomStream}'s and must stay as they are: a replay or a save names a level by its seed alone.
 */
final class Draws {
    private static final long ODD_STEP = 0xD1342543DE82EF95L;

    private long counter;

    void restart(long seed) {
        counter = HashCommon.murmurHash3(seed);
    }

    long bits() {
        counter += ODD_STEP;
        return HashCommon.murmurHash3(counter);
    }

    int below(int bound) {
        return scale((int) bits(), bound);
    }

    /** Both ends are included. */
    int from(int min, int max) {
        return min + below(max - min + 1);
    }

    /** From 0 up to but not including 1. */
    float fraction() {
        return (int) (bits() >>> 40) * 0x1p-24f;
    }

    boolean chance(float probability) {
        return fraction() < probability;
    }

    /** Turns 32 random bits into a number below the bound. */
    static int scale(int bits, int bound) {
        return (int) ((Integer.toUnsignedLong(bits) * bound) >>> Integer.SIZE);
    }
}
