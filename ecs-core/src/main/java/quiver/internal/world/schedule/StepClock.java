package quiver.internal.world.schedule;

import com.artemis.World;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.Clock;

/** A world's clock, and the steps that real time has made due. */
public final class StepClock implements Clock {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    /** A century, in frames of a nanosecond or in nanoseconds. */
    private static final long MAX_STORED_TIME = 3_155_760_000L * NANOS_PER_SECOND;

    private final int stepsPerSecond;
    private final float stepSeconds;
    private final long stepNanos;
    private final long stepLeftOver;
    private long frames;
    private long irregularFrames;
    private long nanos;
    /** What the fixed steps so far have left over of a nanosecond, in parts of one in {@code stepsPerSecond}. */
    private long leftOver;

    private double stepsOwed;
    private int mostStepsNext = MAX_CATCH_UP_STEPS;

    // Of the running advance().
    private int stepsDue;
    private int stepsPutOff;
    private int overdueStepsLeft;
    private boolean takingOverdueStep;

    public StepClock(int stepsPerSecond) {
        this.stepsPerSecond = stepsPerSecond;
        stepSeconds = 1f / stepsPerSecond;
        stepNanos = NANOS_PER_SECOND / stepsPerSecond;
        stepLeftOver = NANOS_PER_SECOND % stepsPerSecond;
    }

    @Override
    public int stepsPerSecond() {
        return stepsPerSecond;
    }

    @Override
    public long frames() {
        return frames;
    }

    @Override
    public long nanos() {
        return nanos;
    }

    @Override
    public float stepFraction() {
        return (float) stepsOwed;
    }

    public void save(StateWriter out, float delta) {
        out.put("frames", frames)
                .put("nanos", nanos())
                .put("fixedSteps", frames - irregularFrames)
                .put("stepsPerSecond", stepsPerSecond);
        if (delta != stepSeconds && Float.isFinite(delta) && delta >= 0) {
            out.putDouble("delta", delta);
        }
    }

    /** If the game has changed its step since, the time so far counts as frames of other lengths. */
    public void load(StateReader in, World world) {
        long storedFrames = in.getLong("frames", 0, MAX_STORED_TIME);
        long storedNanos = in.getLong("nanos", 0, MAX_STORED_TIME);
        long steps = in.getLong("stepsPerSecond") == stepsPerSecond ? in.getLong("fixedSteps", 0, storedFrames) : 0;
        in.require(
                steps / stepsPerSecond <= storedNanos / NANOS_PER_SECOND && nanosOf(steps) <= storedNanos,
                "fixedSteps",
                "take longer than the time that has passed");
        float delta = in.has("delta") ? (float) in.getDouble("delta") : stepSeconds;
        in.require(Float.isFinite(delta) && delta >= 0, "delta", "is not a length of time");
        in.then(() -> {
            frames = storedFrames;
            irregularFrames = storedFrames - steps;
            nanos = storedNanos;
            leftOver = steps % stepsPerSecond * stepLeftOver % stepsPerSecond;
            world.setDelta(delta);
        });
    }

    public void reset() {
        frames = 0;
        irregularFrames = 0;
        nanos = 0;
        leftOver = 0;
        stepsOwed = 0;
        // The time that a load or a reset takes is no time that the player had.
        mostStepsNext = 1;
        dropDueSteps();
    }

    public float stepSeconds() {
        return stepSeconds;
    }

    public void startFrame(float delta) {
        if (delta != stepSeconds) {
            checkSeconds(delta);
            irregularFrames++;
            nanos += Math.round((double) delta * NANOS_PER_SECOND);
        } else {
            leftOver += stepLeftOver;
            long carry = leftOver >= stepsPerSecond ? 1 : 0;
            leftOver -= carry * stepsPerSecond;
            nanos += stepNanos + carry;
        }
        frames++;
    }

    public void beginCatchUp(double elapsedSeconds) {
        checkSeconds(elapsedSeconds);
        stepsOwed = Math.min(stepsOwed + stepsPutOff + elapsedSeconds * stepsPerSecond, mostStepsNext);
        mostStepsNext = MAX_CATCH_UP_STEPS;
        stepsDue = (int) stepsOwed;
        stepsOwed -= stepsDue;
        overdueStepsLeft = stepsPutOff;
        stepsPutOff = 0;
    }

    public boolean hasDueSteps() {
        return stepsDue > 0;
    }

    /** Counts off the next step of this catch-up, if there is one. */
    public boolean takeDueStep() {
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
    public void putOffDueSteps() {
        if (!takingOverdueStep) {
            stepsPutOff += stepsDue;
            stepsDue = 0;
        }
    }

    public void dropDueSteps() {
        stepsDue = 0;
        stepsPutOff = 0;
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
