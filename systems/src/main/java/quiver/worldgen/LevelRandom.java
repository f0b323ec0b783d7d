package quiver.worldgen;

import quiver.internal.random.SplitMix;

/**
 * The random numbers that a seed stands for in this package. Each is a hash of the seed and a count. They differ from a
 * {@link quiver.random.RandomStream}'s and must stay as they are: a replay or a save names a level by its seed alone.
 */
final class LevelRandom {
    private long counter;

    void restart(long seed) {
        counter = SplitMix.mixForLevels(seed);
    }

    long bits() {
        counter += SplitMix.LEVEL_STEP;
        return SplitMix.mixForLevels(counter);
    }

    int below(int bound) {
        return SplitMix.scaleHalf((int) bits(), bound);
    }

    /** Both ends are included. */
    int from(int min, int max) {
        return min + below(max - min + 1);
    }

    /** From 0 up to but not including 1. */
    float fraction() {
        return SplitMix.toFloat(bits());
    }

    boolean chance(float probability) {
        return fraction() < probability;
    }
}
