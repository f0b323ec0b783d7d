package quiver.recording;

import quiver.internal.parallel.WorkerThread;
import quiver.stats.FrameSampler;
import quiver.stats.SystemLabel;
import quiver.world.FrameObserver;
import quiver.world.QuiverWorld;

/**
 * Fills the same few events in each frame, and commits them after it, so that writing is charged to no system. JFR lets
 * nobody set an event's times, so they are marked as they pass. The other figures are the sampler's.
 */
final class Emitter implements FrameObserver {
    private final FrameSampler sampler;
    private final FrameEvent frame = new FrameEvent();
    private final SystemEvent[] systems;
    private final WorkLog[] workers;

    Emitter(QuiverWorld world, FrameSampler sampler) {
        this.sampler = sampler;
        systems = SystemLabel.allOf(world).stream().map(SystemEvent::new).toArray(SystemEvent[]::new);
        workers = world.workers().helperThreads().stream()
                .map(thread -> new WorkLog((WorkerThread) thread))
                .toArray(WorkLog[]::new);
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
        for (WorkLog worker : workers) {
            worker.open();
        }
        sampler.sampleFrameWithCpu();
        frame.begin();
    }

    @Override
    public void systemsStarted() {
        beginSystem(0);
    }

    @Override
    public void systemFinished(int index) {
        systems[index].end();
        beginSystem(index + 1);
    }

    @Override
    public void frameFinished() {
        frame.end();
        for (int index = 0; index < systems.length; index++) {
            SystemEvent system = systems[index];
            system.world = frame.world;
            system.frame = frame.frame;
            system.cpuTime = sampler.cpuNanos().system(index);
            system.allocated = sampler.bytes().system(index);
            system.commit();
        }
        frame.cpuTime = sampler.cpuNanos().frame();
        frame.allocated = sampler.bytes().frame();
        frame.commit();
        for (WorkLog worker : workers) {
            worker.commit();
        }
    }

    private void beginSystem(int index) {
        if (index < systems.length) {
            systems[index].begin();
        }
    }
}
