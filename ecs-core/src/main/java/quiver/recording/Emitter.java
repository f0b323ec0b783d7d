package quiver.recording;

import quiver.internal.stats.ThreadCounters;
import quiver.stats.SystemLabel;
import quiver.world.FrameObserver;
import quiver.world.QuiverWorld;

/** Fills the same few events in each frame, and commits them after it, so that writing is charged to no system. */
final class Emitter implements FrameObserver {
    private final ThreadCounters counters;
    private final FrameEvent frame = new FrameEvent();
    private final SystemEvent[] systems;
    private long cpuNanos;
    private long bytes;

    Emitter(QuiverWorld world) {
        counters = new ThreadCounters(world.workers());
        systems = SystemLabel.allOf(world).stream().map(SystemEvent::new).toArray(SystemEvent[]::new);
        frame.world = System.identityHashCode(this);
        frame.step = Math.round(1e9 / world.clock().stepsPerSecond());
    }

    boolean isWanted() {
        return frame.isEnabled();
    }

    void number(long number) {
        frame.frame = number;
    }

    @Override
    public void frameStarted() {
        readCounters();
        open(frame);
    }

    @Override
    public void systemsStarted() {
        readCounters();
        openSystem(0);
    }

    @Override
    public void systemFinished(int index) {
        close(systems[index]);
        openSystem(index + 1);
    }

    @Override
    public void frameFinished() {
        close(frame);
        for (SystemEvent system : systems) {
            system.world = frame.world;
            system.frame = frame.frame;
            system.commit();
        }
        frame.commit();
    }

    private void openSystem(int index) {
        if (index < systems.length) {
            open(systems[index]);
        }
    }

    private void open(FramePartEvent event) {
        event.cpuTime = cpuNanos;
        event.allocated = bytes;
        event.begin();
    }

    private void close(FramePartEvent event) {
        readCounters();
        event.end();
        event.cpuTime = cpuNanos - event.cpuTime;
        event.allocated = bytes - event.allocated;
    }

    private void readCounters() {
        cpuNanos = counters.cpuNanos();
        bytes = counters.allocatedBytes();
    }
}
