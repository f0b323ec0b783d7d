package quiver.recording;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;
import quiver.stats.FrameSampler;
import quiver.world.FrameObserver;
import quiver.world.QuiverWorld;

/**
 * Has a world emit the JFR events {@code quiver.Frame}, {@code quiver.System} and {@code quiver.Work} into any recording
 * that is running, whether a JVM flag, {@code jcmd} or code started it.
 *
 * <p>While nothing records, this costs two tests of a flag for each system, allocates nothing and does not start JFR, so
 * it can stay in a released game. While recording, it reads two clocks and a counter for each system.
 */
public final class FrameEvents {
    private final Set<QuiverWorld> worlds = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean stopped;
    private long frames;

    private FrameEvents() {}

    /** Emits from the next frame to start. */
    public static FrameEvents emit(QuiverWorld world) {
        FrameEvents events = new FrameEvents();
        events.follow(world);
        return events;
    }

    /** Numbers another world's frames along with these, as for the levels of one game. False if it does so already. */
    public boolean follow(QuiverWorld world) {
        boolean isNew = worlds.add(world);
        if (isNew) {
            world.observe(new Switch(world));
        }
        return isNew;
    }

    /** Emits no frame that starts after this. */
    public void stop() {
        stopped = true;
    }

    /** Decides as each frame starts, so that no recording gets half of one. */
    private final class Switch implements FrameObserver {
        private final QuiverWorld world;
        private final FrameSampler sampler;
        private @Nullable Emitter emitter;
        private @Nullable Emitter active;

        Switch(QuiverWorld world) {
            this.world = world;
            sampler = FrameSampler.of(world);
            var unused = wantedEmitter();
        }

        private @Nullable Emitter wantedEmitter() {
            // Loading an event's class sets up JFR, which is slow, so that waits until something else has.
            if (stopped || !FlightRecorder.isInitialized()) {
                return null;
            }
            if (emitter == null) {
                emitter = new Emitter(world, sampler);
            }
            return emitter.isWanted() ? emitter : null;
        }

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
