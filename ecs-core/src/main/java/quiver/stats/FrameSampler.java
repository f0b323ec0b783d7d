package quiver.stats;

import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import quiver.internal.stats.ThreadCounters;
import quiver.internal.world.schedule.FrameLoop;
import quiver.parallel.Workers;
import quiver.world.FrameObserver;
import quiver.world.QuiverWorld;

/**
 * The one reader of clocks and allocation counters in a world's frames. {@link FrameStats}, JFR's events and the cost
 * overlay all take their figures from it, so together they read no more often than one does.
 *
 * <p>Get it before adding an observer of your own. That observer asks for a frame in {@code frameStarted}, and reads the
 * figures in {@code frameFinished}. A frame that nobody asks for costs a test of a flag for each system. Only the first
 * request allocates.
 */
public final class FrameSampler {
    private final Workers workers;
    private final FrameLoop loop;
    private final LongSupplier clock;
    private final Readings nanos;
    private final Readings bytes;
    private final Readings cpuNanos;
    private @Nullable ThreadCounters counters;
    private boolean sampling;
    private boolean samplingCpu;

    /** What one counter read as a frame started, as its first system started, after each system, and at the end. */
    public static final class Readings {
        private static final int FRAME_START = 0;
        private static final int SYSTEMS_START = 1;

        private final long[] values;

        private Readings(int systems) {
            values = new long[systems + 3];
        }

        public long frame() {
            return values[values.length - 1] - values[FRAME_START];
        }

        /** Of the system at this index of {@link QuiverWorld#systems}, with taking in the changes that it made. */
        public long system(int index) {
            Objects.checkIndex(index, values.length - 3);
            return values[SYSTEMS_START + index + 1] - values[SYSTEMS_START + index];
        }

        /** Of the world's own work before the first system and after the last. */
        public long upkeep() {
            return frame() - (values[values.length - 2] - values[SYSTEMS_START]);
        }
    }

    private FrameSampler(QuiverWorld world, LongSupplier clock) {
        this.clock = clock;
        workers = world.workers();
        loop = world.getInvocationStrategy();
        int systems = world.systems().size();
        nanos = new Readings(systems);
        bytes = new Readings(systems);
        cpuNanos = new Readings(systems);
    }

    /** The world's sampler, which the first call adds. */
    public static FrameSampler of(QuiverWorld world) {
        FrameSampler sampler = find(world);
        return sampler != null ? sampler : withClock(world, System::nanoTime);
    }

    /** Gives a world a sampler that takes its nanoseconds from another clock, as a test may. Call it before any other. */
    public static FrameSampler withClock(QuiverWorld world, LongSupplier clock) {
        if (find(world) != null) {
            throw new IllegalStateException("This world has a sampler already. Set its clock before measuring it.");
        }
        FrameSampler sampler = new FrameSampler(world, clock);
        world.observe(sampler.new Reader());
        return sampler;
    }

    /** Asks for the time and the bytes of the frame that is starting. */
    public void sampleFrame() {
        if (!sampling) {
            ThreadCounters threads = counters();
            sampling = true;
            nanos.values[Readings.FRAME_START] = clock.getAsLong();
            bytes.values[Readings.FRAME_START] = threads.allocatedBytes();
        }
    }

    /** Asks for its CPU time as well, which is much slower to read. */
    public void sampleFrameWithCpu() {
        sampleFrame();
        if (!samplingCpu) {
            samplingCpu = true;
            cpuNanos.values[Readings.FRAME_START] = counters().cpuNanos();
        }
    }

    /**
     * Wall time. Systems that ran {@linkplain QuiverWorld#stages side by side} divide theirs in proportion to their work. Their
     * bytes and CPU time all go to the first of them.
     */
    public Readings nanos() {
        return nanos;
    }

    /** What the world's threads allocated. */
    public Readings bytes() {
        return bytes;
    }

    /** The CPU time of the thread that ran the frame. */
    public Readings cpuNanos() {
        return cpuNanos;
    }

    /** Made on first use, since that loads the JVM's management classes, which a game that never measures is spared. */
    ThreadCounters counters() {
        if (counters == null) {
            counters = new ThreadCounters(workers);
        }
        return counters;
    }

    private static @Nullable FrameSampler find(QuiverWorld world) {
        for (FrameObserver observer : world.observers()) {
            if (observer instanceof Reader reader) {
                return reader.sampler();
            }
        }
        return null;
    }

    private final class Reader implements FrameObserver {
        FrameSampler sampler() {
            return FrameSampler.this;
        }

        @Override
        public void frameStarted() {
            sampling = false;
            samplingCpu = false;
        }

        @Override
        public void systemsStarted() {
            read(Readings.SYSTEMS_START);
        }

        @Override
        public void systemFinished(int index) {
            read(Readings.SYSTEMS_START + index + 1);
        }

        @Override
        public void frameFinished() {
            read(nanos.values.length - 1);
            if (sampling) {
                loop.apportion(nanos.values, Readings.SYSTEMS_START);
            }
        }

        private void read(int moment) {
            if (sampling) {
                ThreadCounters threads = counters();
                nanos.values[moment] = clock.getAsLong();
                bytes.values[moment] = threads.allocatedBytes();
                if (samplingCpu) {
                    cpuNanos.values[moment] = threads.cpuNanos();
                }
            }
        }
    }
}
