package quiver.world;

import quiver.state.StateReader;
import quiver.state.StateWriter;

/** A world's time. It counts whole steps, so it never drifts and never depends on the frame rate. */
public final class Clock {
    /** The most steps that one {@link QuiverWorld#advance} runs. After a longer stall the game slows down instead. */
    public static final int MAX_CATCH_UP_STEPS = 8;

    private static final long NANOS_PER_SECOND = 1_000_000_000;

    /** A century, in frames of a nanosecond or in nanoseconds. */
    private static final long MAX_STORED_TIME = 3_155_760_000L * NANOS_PER_SECOND;

    private final int stepsPerSecond;
    private final float stepSeconds;
    private long frames;
    private long irregularFrames;
    private long irregularNanos;
    private double stepsOwed;
    private int mostStepsNext = MAX_CATCH_UP_STEPS;

    // Of the running advance().
    private int stepsDue;
    private int stepsPutOff;
    private int overdueStepsLeft;
    private boolean takingOverdueStep;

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
        return nanosOf(frames - irregularFrames) + irregularNanos;
    }

    /** How far real time has got into the next step, from 0 to 1, for drawing between two steps. */
    public float stepFraction() {
        return (float) stepsOwed;
    }

    void save(StateWriter out, float delta) {
        out.put("frames", frames)
                .put("nanos", nanos())
                .put("fixedSteps", frames - irregularFrames)
                .put("stepsPerSecond", stepsPerSecond);
        if (delta != stepSeconds && Float.isFinite(delta) && delta >= 0) {
            out.putDouble("delta", delta);
        }
    }

    /** If the game has changed its step since, the time so far counts as frames of other lengths. */
    void load(StateReader in, QuiverWorld world) {
        long storedFrames = in.getLong("frames", 0, MAX_STORED_TIME);
        long nanos = in.getLong("nanos", 0, MAX_STORED_TIME);
        long steps = in.getLong("stepsPerSecond") == stepsPerSecond ? in.getLong("fixedSteps", 0, storedFrames) : 0;
        in.require(
                steps / stepsPerSecond <= nanos / NANOS_PER_SECOND && nanosOf(steps) <= nanos,
                "fixedSteps",
                "take longer than the time that has passed");
        float delta = in.has("delta") ? (float) in.getDouble("delta") : stepSeconds;
        in.require(Float.isFinite(delta) && delta >= 0, "delta", "is not a length of time");
        in.then(() -> {
            frames = storedFrames;
            irregularFrames = storedFrames - steps;
            irregularNanos = nanos - nanosOf(steps);
            world.setDelta(delta);
        });
    }

    void reset() {
        frames = 0;
        irregularFrames = 0;
        irregularNanos = 0;
        stepsOwed = 0;
        // The time that a load or a reset takes is no time that the player had.
        mostStepsNext = 1;
        stepsDue = 0;
        stepsPutOff = 0;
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

    void beginCatchUp(double elapsedSeconds) {
        checkSeconds(elapsedSeconds);
        stepsOwed = Math.min(stepsOwed + stepsPutOff + elapsedSeconds * stepsPerSecond, mostStepsNext);
        mostStepsNext = MAX_CATCH_UP_STEPS;
        stepsDue = (int) stepsOwed;
        stepsOwed -= stepsDue;
        overdueStepsLeft = stepsPutOff;
        stepsPutOff = 0;
    }

    boolean hasDueSteps() {
        return stepsDue > 0;
    }

    /** Counts off the next step of this catch-up, if there is one. */
    boolean takeDueStep() {
        if (!hasDueSteps()) {
            return false;
        }
        stepsDue--;
        takingOverdueStep = overdueStepsLeft-- > 0;
        return true;
    }

    /**
     * Leaves the rest of this catch-up to the next. A step that was put off cannot do so again, or a game that moves
     * something on every step would fall behind.
     */
    void putOffDueSteps() {
        if (!takingOverdueStep) {
            stepsPutOff += stepsDue;
            stepsDue = 0;
        }
    }

    private long nanosOf(long steps) {
        return steps / stepsPerSecond * NANOS_PER_SECOND + steps % stepsPerSecond * NANOS_PER_SECOND / stepsPerSecond;
    }

    private static void checkSeconds(double seconds) {
        if (!Double.isFinite(seconds) || seconds < 0) {
            throw new IllegalArgumentException("Elapsed time must be zero or more seconds, not " + seconds + ".");
        }
    }
}
