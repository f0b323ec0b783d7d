package quiver.render.display;

/** Computes how long to sleep so that frames come no faster than a limit. */
final class FrameLimiter {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private int framesPerSecond;
    private boolean started;
    private long due;

    int limit() {
        return framesPerSecond;
    }

    /** 0 is no limit. */
    void setLimit(int framesPerSecond) {
        this.framesPerSecond = framesPerSecond;
        started = false;
    }

    /** Call it once a frame, with the time in nanoseconds. */
    long nanosToSleep(long now) {
        if (framesPerSecond == 0) {
            return 0;
        }
        long period = NANOS_PER_SECOND / framesPerSecond;
        // Up to one frame of lateness is made up, since sleeps overshoot. A stall is not followed by a burst.
        long late = started ? Math.min(now - (due + period), period) : period;
        started = true;
        due = now - late;
        return Math.max(0, -late);
    }
}
