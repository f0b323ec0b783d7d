package quiver.random;

import quiver.state.SavedAs;
import quiver.state.StateHasher;

/**
 * A seeded SplitMix64 generator. Every method is constant time, allocates nothing and gives the same numbers on every
 * JDK. Streams with different names are independent, so drawing more from one never changes another.
 */
@SavedAs("random stream")
public final class RandomStream {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public RandomStream(long seed, String name) {
        reseed(seed, name);
    }

    /** Starts again as a new stream of this seed and name would. */
    public void reseed(long seed, String name) {
        state = StateHasher.fold(StateHasher.fold(0, seed), name);
    }

    /** All of its state: streams at equal positions give equal numbers. */
    public long position() {
        return state;
    }

    public void setPosition(long position) {
        state = position;
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** A number from 0 up to but not including {@code bound}. */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive, but is " + bound + ".");
        }
        return (int) below(bound);
    }

    /** A number from {@code min} to {@code max}, both included. */
    public int between(int min, int max) {
        if (max < min) {
            throw new IllegalArgumentException("There is no number from " + min + " up to " + max + ".");
        }
        return (int) (min + below((long) max - min + 1));
    }

    /** A number from 0 up to but not including 1. */
    public float nextFloat() {
        return (float) (nextLong() >>> 40) * 0x1p-24f;
    }

    /** A number from 0 up to but not including 1. */
    public double nextDouble() {
        return (double) (nextLong() >>> 11) * 0x1p-53;
    }

    /** True with the given probability: never at 0, always at 1. */
    public boolean chance(double probability) {
        return nextDouble() < probability;
    }

    // Scaling 63 random bits needs no division or retry, and its bias is below one part in 2^31.
    private long below(long bound) {
        return Math.multiplyHigh(nextLong() >>> 1, bound << 1);
    }
}
