package quiver.world;

/** A world's time. It counts whole steps, so it never drifts and never depends on the frame rate. */
public interface Clock {
    /** The most steps that one {@link QuiverWorld#advance} runs. After a longer stall the game slows down instead. */
    int MAX_CATCH_UP_STEPS = 8;

    int stepsPerSecond();

    /** How many frames have started. */
    long frames();

    /** The simulated time at the end of the current frame. */
    long nanos();

    /** How far real time has got into the next step, from 0 to 1, for drawing between two steps. */
    float stepFraction();
}
