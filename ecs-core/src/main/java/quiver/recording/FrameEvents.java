package quiver.recording;

import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;
import quiver.world.FrameObserver;
import quiver.world.QuiverWorld;

/**
 * Has a world emit the JFR events {@code quiver.Frame} and {@code quiver.System} into any recording that is running,
 * whether a JVM flag, {@code jcmd} or code started it.
 *
 * <p>While nothing records, this costs a test of a flag for each system, allocates nothing and does not start JFR, so
 * it can stay in a released game. While recording, it reads two clocks and a counter for each system.
 */
public final class FrameEvents {
    private final QuiverWorld world;
    private @Nullable Emitter emitter;
    private boolean stopped;
    private long frames;

    private FrameEvents(QuiverWorld world) {
        this.world = world;
    }

    /** Emits from the next frame to start. */
    public static FrameEvents emit(QuiverWorld world) {
        FrameEvents events = new FrameEvents(world);
        var unused = events.wantedEmitter();
        world.observe(events.new Switch());
        return events;
    }

    /** Emits no frame that starts after this. */
    public void stop() {
        stopped = true;
    }

    private @Nullable Emitter wantedEmitter() {
        // Loading an event's class sets up JFR, which is slow, so that waits until something else has.
        if (stopped || !FlightRecorder.isInitialized()) {
            return null;
        }
        if (emitter == null) {
            emitter = new Emitter(world);
        }
        return emitter.isWanted() ? emitter : null;
    }

    /** Decides as each frame starts, so that no recording gets half of one. */
    private final class Switch implements FrameObserver {
        private @Nullable Emitter active;

        @Override
        public void frameStarted() {
            frames++;
            active = wantedEmitter();
            if (active != null) {
                active.number(frames);
                active.frameStarted();
            }
        }

        @Override
        public void systemsStarted() {
            if (active != null) {
                active.systemsStarted();
            }
        }

        @Override
        public void systemFinished(int index) {
            if (active != null) {
                active.systemFinished(index);
            }
        }

        @Override
        public void frameFinished() {
            if (active != null) {
                active.frameFinished();
            }
        }
    }
}
