package quiver.internal.schedule;

import java.util.function.LongSupplier;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Remembers how far a system has followed a clock, so that it takes each tick once, also across a save or a pause. */
public final class ClockFollower {
    private final String key;
    private final LongSupplier clock;
    private long seen;

    /** @param key under which the owner's section of a save stores the time */
    public ClockFollower(String key, LongSupplier clock) {
        this.key = key;
        this.clock = clock;
    }

    /** The ticks since the last call. */
    public long takeElapsed() {
        long before = seen;
        seen = clock.getAsLong();
        return seen - before;
    }

    /** Drops the ticks so far, for a system that a loaded save did not have. */
    public void skipToNow() {
        seen = clock.getAsLong();
    }

    public void reset() {
        seen = 0;
    }

    public void save(StateWriter out) {
        out.put(key, seen);
    }

    public void load(StateReader in) {
        long stored = in.getLong(key, 0, Long.MAX_VALUE);
        in.then(() -> seen = stored);
    }
}
