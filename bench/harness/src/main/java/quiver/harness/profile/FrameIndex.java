package quiver.harness.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The frames in order, and which part was running on a thread at any moment. */
final class FrameIndex {
    private static final String ARTEMIS_SYSTEM = "com.artemis.BaseSystem.process";

    /** One thread's frames. */
    private static final class Lane {
        final List<Frame> frames;
        final long[] starts;

        Lane(List<Frame> frames) {
            this.frames = frames;
            starts = frames.stream().mapToLong(frame -> frame.span.start()).toArray();
        }

        @Nullable
        Frame frameAt(long time) {
            int index = Spans.floorIndex(starts, time);
            return index >= 0 && time < frames.get(index).span.end() ? frames.get(index) : null;
        }
    }

    /** The systems, and then the world's own work. */
    final List<Part> parts;

    final List<Frame> frames = new ArrayList<>();
    private final Map<Long, Lane> lanes = new HashMap<>();
    private final Map<Long, Spans> workByThread = new HashMap<>();

    FrameIndex(Events events) {
        parts = Stream.concat(events.systems.keySet().stream(), Stream.of(Part.WORLD))
                .toList();
        Map<Long, List<Frame>> byThread = new HashMap<>();
        events.frames()
                .sorted(Comparator.comparingLong(frame -> frame.span.start()))
                .forEachOrdered(frame -> {
                    List<Frame> lane = byThread.computeIfAbsent(frame.thread, thread -> new ArrayList<>());
                    // A world that emits twice, or runs inside another's system, would count its time twice.
                    if (lane.isEmpty() || lane.get(lane.size() - 1).span.end() <= frame.span.start()) {
                        lane.add(frame);
                        frames.add(frame);
                    }
                });
        byThread.forEach((thread, lane) -> lanes.put(thread, new Lane(lane)));
        events.workByThread.forEach((thread, work) -> workByThread.put(thread, new Spans(work)));
    }

    /** A stack without the calls that lead to a system, which are the same for every sample. */
    List<String> insideSystem(List<String> stack) {
        int call = frames.isEmpty() ? -1 : stack.indexOf(ARTEMIS_SYSTEM);
        return stack.subList(Math.min(call + 1, stack.size() - 1), stack.size());
    }

    boolean isInAFrame(Sample sample) {
        return frameOf(sample) != null;
    }

    /** Goes by time, which holds however the stack was cut or inlined. Without frames only the stack can tell. */
    Part partOf(Sample sample) {
        if (frames.isEmpty()) {
            return systemOnStack(sample.stack());
        }
        Frame frame = frameOf(sample);
        if (frame == null) {
            return lanes.containsKey(sample.thread()) ? Part.BETWEEN_FRAMES : Part.OTHER_THREADS;
        }
        int part = frame.partAt(sample.time());
        return part < 0 ? Part.WORLD : parts.get(part);
    }

    /** A worker that helps with a loop belongs to the frame under way, if only one thread is in a frame. */
    @Nullable
    Frame frameOf(Sample sample) {
        Lane own = lanes.get(sample.thread());
        if (own != null) {
            return own.frameAt(sample.time());
        }
        if (!workByThread.getOrDefault(sample.thread(), Spans.NONE).contains(sample.time())) {
            return null;
        }
        List<Frame> underWay = lanes.values().stream()
                .map(lane -> lane.frameAt(sample.time()))
                .filter(Objects::nonNull)
                .toList();
        return underWay.size() == 1 ? underWay.get(0) : null;
    }

    private static Part systemOnStack(List<String> stack) {
        int call = stack.indexOf(ARTEMIS_SYSTEM);
        return stack.subList(call < 0 ? stack.size() : call, stack.size()).stream()
                .filter(method -> !method.startsWith("com.artemis.") && !method.startsWith("quiver.world."))
                .filter(method -> method.contains("."))
                .findFirst()
                .map(method -> method.substring(0, method.lastIndexOf('.')))
                .map(type -> type.substring(Math.max(type.lastIndexOf('.'), type.lastIndexOf('$')) + 1))
                .map(name -> new Part(name, "systems", false))
                .orElse(Part.NO_SYSTEM);
    }
}
