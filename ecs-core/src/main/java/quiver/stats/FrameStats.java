package quiver.stats;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import quiver.internal.world.schedule.FrameLoop;
import quiver.world.FrameObserver;
import quiver.world.QuiverWorld;

/**
 * Records time and allocated bytes for each frame, system and group. It takes them from the world's {@link FrameSampler},
 * and allocates nothing itself.
 *
 * <p>A system's cost includes taking in the entity changes that it made. What is left is {@link #upkeep}, so the parts
 * add up to the frame. A system that a frame skips counts as costing next to nothing in that frame.
 */
public final class FrameStats {
    private final Cost frame = new Cost("frame");
    private final Cost upkeep = new Cost("(world)");
    private final List<SystemLabel> labels;
    private final List<Cost> systems;
    private final List<Cost> groups;
    private final int[] groupOfSystem;
    private final long[] groupNanos;
    private final long[] groupBytes;
    private final Set<Class<?>> systemClasses = new HashSet<>();

    /** Statistics with no world behind them, for frames that were measured elsewhere and are given to {@link #add}. */
    public FrameStats(List<SystemLabel> labels) {
        this.labels = List.copyOf(labels);
        List<String> groupNames =
                labels.stream().map(SystemLabel::group).distinct().toList();
        systems = labels.stream().map(label -> new Cost(label.name())).toList();
        groups = groupNames.stream().map(Cost::new).toList();
        groupOfSystem = labels.stream()
                .mapToInt(label -> groupNames.indexOf(label.group()))
                .toArray();
        groupNanos = new long[groups.size()];
        groupBytes = new long[groups.size()];
    }

    /** Records a world's frames, from the next one to start. */
    public static FrameStats record(QuiverWorld world) {
        FrameStats stats = new FrameStats(SystemLabel.allOf(world));
        stats.follow(world);
        return stats;
    }

    /** Also records a world that has the same systems, such as another level of one game. */
    public void follow(QuiverWorld world) {
        if (!SystemLabel.allOf(world).equals(labels)) {
            throw new IllegalArgumentException(
                    "This world's systems are not those of the statistics. Record it by itself.");
        }
        systemClasses.addAll(Preloader.classesOfSystems(world));
        world.observe(new Recorder(FrameSampler.of(world), world.getInvocationStrategy()));
    }

    public Cost frame() {
        return frame;
    }

    /** In running order. */
    public List<Cost> systems() {
        return systems;
    }

    /** In the order of {@link #systems}. */
    public List<SystemLabel> labels() {
        return labels;
    }

    /** The systems of each {@link quiver.world.SystemGroup}, added up frame by frame. */
    public List<Cost> groups() {
        return groups;
    }

    /** The world's own work before the first system and after the last, chiefly purging despawned entities. */
    public Cost upkeep() {
        return upkeep;
    }

    /** Adds one frame, with an entry for each system in both arrays. */
    public void add(long frameNanos, long frameBytes, long[] nanos, long[] bytes) {
        if (nanos.length != systems.size() || bytes.length != systems.size()) {
            throw new IllegalArgumentException("Give one time and one count of bytes for each system.");
        }
        for (int index = 0; index < nanos.length; index++) {
            addSystem(index, nanos[index], bytes[index], true);
        }
        endFrame(frameNanos, frameBytes);
    }

    private void addSystem(int index, long nanos, long bytes, boolean ran) {
        int group = groupOfSystem[index];
        systems.get(index).record(nanos, bytes);
        groupNanos[group] += nanos;
        groupBytes[group] += bytes;
        if (ran) {
            systems.get(index).markAsRun();
            groups.get(group).markAsRun();
        }
    }

    private void endFrame(long frameNanos, long frameBytes) {
        long nanosLeft = frameNanos;
        long bytesLeft = frameBytes;
        for (int group = 0; group < groups.size(); group++) {
            groups.get(group).record(groupNanos[group], groupBytes[group]);
            nanosLeft -= groupNanos[group];
            bytesLeft -= groupBytes[group];
            groupNanos[group] = 0;
            groupBytes[group] = 0;
        }
        frame.record(frameNanos, frameBytes);
        upkeep.record(Math.max(0, nanosLeft), bytesLeft);
        frame.markAsRun();
        upkeep.markAsRun();
    }

    /**
     * Forgets all frames so far, and {@linkplain Preloader preloads}, so that the bytes from now on are the game's own.
     * The first time, that takes a second or two.
     */
    public void endWarmup() {
        Preloader.preload(systemClasses);
        reset();
    }

    /** Forgets all frames so far. */
    public void reset() {
        frame.reset();
        upkeep.reset();
        systems.forEach(Cost::reset);
        groups.forEach(Cost::reset);
    }

    /** Records a frame only once it has finished, so that one that throws leaves no trace. */
    private final class Recorder implements FrameObserver {
        private final FrameSampler sampler;
        private final FrameLoop loop;

        Recorder(FrameSampler sampler, FrameLoop loop) {
            this.loop = loop;
            this.sampler = sampler;
            // On a JVM that cannot count bytes, this fails now and not in a frame.
            var unused = sampler.counters();
        }

        @Override
        public void frameStarted() {
            sampler.sampleFrame();
        }

        @Override
        public void frameFinished() {
            FrameSampler.Readings nanos = sampler.nanos();
            FrameSampler.Readings bytes = sampler.bytes();
            for (int index = 0; index < systems.size(); index++) {
                addSystem(index, nanos.system(index), bytes.system(index), loop.ran(index));
            }
            endFrame(nanos.frame(), bytes.frame());
        }
    }
}
