package quiver.world;

import quiver.state.StateHasher;
import quiver.state.Stateful;

/** A world's time. It counts whole steps, so it never drifts and never depends on the frame rate. */
public final class Clock implements Stateful {
    /** The most steps that one {@link QuiverWorld#advance} runs. After a longer stall the game slows down instead. */
    public static final int MAX_CATCH_UP_STEPS = 8;

    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private final int stepsPerSecond;
    private final float stepSeconds;
    private long frames;
    private long irregularFrames;
    private long irregularNanos;
    private double stepsOwed;

    Clock(int stepsPerSecond) {
        this.stepsPerSecond = stepsPerSecond;
        stepSeconds = 1f / stepsPerSecond;
    }

    public int stepsPerSecond() {
        return stepsPerSecond;
    }

    /** How many frames have started. */
    public long frames() {
        return frames;
    }

    /** The simulated time at the end of the current frame. */
    public long nanos() {
        long steps = frames - irregularFrames;
        return steps / stepsPerSecond * NANOS_PER_SECOND
                + steps % stepsPerSecond * NANOS_PER_SECOND / stepsPerSecond
                + irregularNanos;
    }

    /** How far real time has got into the next step, from 0 to 1, for drawing between two steps. */
    public float stepFraction() {
        return (float) stepsOwed;
    }

    @Override
    public void hashState(StateHasher hasher) {
        hasher.add(frames).add(nanos());
    }

    float stepSeconds() {
        return stepSeconds;
    }

    void startFrame(float delta) {
        if (delta != stepSeconds) {
            checkSeconds(delta);
            irregularFrames++;
            irregularNanos += Math.round((double) delta * NANOS_PER_SECOND);
        }
        frames++;
    }

    int stepsDueAfter(double elapsedSeconds) {
        checkSeconds(elapsedSeconds);
        stepsOwed = Math.min(stepsOwed + elapsedSeconds * stepsPerSecond, MAX_CATCH_UP_STEPS);
        int steps = (int) stepsOwed;
        stepsOwed -= steps;
        return steps;
    }

    private static void checkSeconds(double seconds) {
        if (!Double.isFinite(seconds) || seconds < 0) {
            throw new IllegalArgumentException("Elapsed time must be zero or more seconds, not " + seconds + ".");
        }
    }
}
