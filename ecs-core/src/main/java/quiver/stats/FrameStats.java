package quiver.stats;

import com.artemis.BaseSystem;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import quiver.world.FrameObserver;
import quiver.world.QuiverWorld;

/**
 * Records time and allocated bytes for each frame and each system. It reads the clock and the thread's allocation
 * counter once per system, and allocates nothing itself.
 *
 * <p>A system's cost includes taking in the entity changes that it made. What is left is {@link #upkeep}, so the parts
 * add up to the frame.
 */
public final class FrameStats {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Cost frame = new Cost("frame");
    private final Cost upkeep = new Cost("(world)");
    private final List<Cost> systems;

    private FrameStats(List<BaseSystem> systems) {
        if (!threads.isThreadAllocatedMemoryEnabled()) {
            throw new IllegalStateException("This JVM has its count of allocated bytes per thread turned off.");
        }
        this.systems = systems.stream().map(system -> new Cost(nameOf(system))).toList();
    }

    /** Records a world's frames, from the next one to start. */
    public static FrameStats record(QuiverWorld world) {
        FrameStats stats = new FrameStats(world.systems());
        world.observe(stats.new Recorder());
        return stats;
    }

    public Cost frame() {
        return frame;
    }

    /** In running order. */
    public List<Cost> systems() {
        return systems;
    }

    /** The world's own work before the first system and after the last, chiefly purging despawned entities. */
    public Cost upkeep() {
        return upkeep;
    }

    /** Forgets all frames so far, as after a warm-up. */
    public void reset() {
        frame.reset();
        upkeep.reset();
        systems.forEach(Cost::reset);
    }

    private static String nameOf(BaseSystem system) {
        Class<?> type = system.getClass();
        return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
    }

    /** Takes readings during the frame and records them after it, so that a frame that throws leaves no trace. */
    private final class Recorder implements FrameObserver {
        private final long[] nanos = new long[systems.size() + 3];
        private final long[] bytes = new long[systems.size() + 3];

        @Override
        public void frameStarted() {
            read(0);
        }

        @Override
        public void systemsStarted() {
            read(1);
        }

        @Override
        public void systemFinished(int index) {
            read(index + 2);
        }

        @Override
        public void frameFinished() {
            int end = nanos.length - 1;
            read(end);
            frame.record(nanos[end] - nanos[0], bytes[end] - bytes[0]);
            upkeep.record(part(nanos, 0) + part(nanos, end - 1), part(bytes, 0) + part(bytes, end - 1));
            for (int index = 0; index < systems.size(); index++) {
                systems.get(index).record(part(nanos, index + 1), part(bytes, index + 1));
            }
        }

        private void read(int mark) {
            nanos[mark] = System.nanoTime();
            bytes[mark] = threads.getCurrentThreadAllocatedBytes();
        }

        private static long part(long[] readings, int mark) {
            return readings[mark + 1] - readings[mark];
        }
    }
}
