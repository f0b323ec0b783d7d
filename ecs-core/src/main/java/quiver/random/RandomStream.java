package quiver.random;

import org.jspecify.annotations.Nullable;
import quiver.internal.parallel.Guard;
import quiver.internal.random.SplitMix;
import quiver.parallel.Workers;
import quiver.state.SavedAs;
import quiver.state.StateHasher;

/**
 * A seeded SplitMix64 generator. Every method is constant time, allocates nothing and gives the same numbers on every
 * JDK. Streams with different names are independent, so drawing more from one never changes another. A stream serves
 * one thread: parallel loops use {@link Rolls}.
 */
@SavedAs("random stream")
public final class RandomStream {
    private final transient @Nullable Guard guard;
    private long state;

    public RandomStream(long seed, String name) {
        this(seed, name, null);
    }

    /** A stream that refuses to be drawn from inside these workers' loops or while drawing, as a world's streams do. */
    public RandomStream(long seed, String name, @Nullable Workers workers) {
        reseed(seed, name);
        guard = workers == null ? null : Guard.of(workers);
    }

    /** Starts again as a new stream of this seed and name would. */
    public void reseed(long seed, String name) {
        setPosition(StateHasher.fold(StateHasher.fold(0, seed), name));
    }

    /** All of its state: streams at equal positions give equal numbers. */
    public long position() {
        return state;
    }

    public void setPosition(long position) {
        if (guard != null) {
            guard.checkMayChange("set the position of a random stream");
        }
        state = position;
    }

    public long nextLong() {
        if (guard != null && !guard.isWriter()) {
            checkMayDraw(guard);
        }
        state += SplitMix.STEP;
        return SplitMix.mix(state);
    }

    /** A number from 0 up to but not including {@code bound}. */
    public int nextInt(int bound) {
        // Checked before drawing, so that a refused call leaves the stream where it was.
        Rolls.checkBound(bound);
        return Rolls.below(nextLong(), bound);
    }

    /** A number from {@code min} to {@code max}, both included. */
    public int between(int min, int max) {
        Rolls.checkRange(min, max);
        return Rolls.between(nextLong(), min, max);
    }

    /** A number from 0 up to but not including 1. */
    public float nextFloat() {
        return SplitMix.toFloat(nextLong());
    }

    /** A number from 0 up to but not including 1. */
    public double nextDouble() {
        return Rolls.fraction(nextLong());
    }

    /** True with the given probability: never at 0, always at 1. */
    public boolean chance(double probability) {
        return Rolls.chance(nextLong(), probability);
    }

    private static void checkMayDraw(Guard guard) {
        if (guard.isInParallelCode()) {
            throw new IllegalStateException("A parallel loop cannot draw from the world's random streams. "
                    + "Draw a salt before the loop, and use Rolls.of(salt, entity) in it.");
        }
        guard.checkMayChange("draw from the world's random streams");
    }
}
