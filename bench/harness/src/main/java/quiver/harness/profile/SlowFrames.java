package quiver.harness.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Tells why a frame took as long as it did. A frame is late if it outlasts its world's step. */
final class SlowFrames {
    private static final int LEAST_SHOWN = 10;
    private static final int MOST_SHOWN = 50;

    /** What most of a frame's extra time went on. */
    enum Cause {
        WORK("working"),
        LOCK("waiting for a lock"),
        WAIT("blocked or in native code"),
        COLLECTION("paused by a garbage collection"),
        PREEMPTION("taken off the CPU");

        final String words;

        Cause(String words) {
            this.words = words;
        }
    }

    /** The part in which the time went, with what it took in this frame and in the median one. */
    record Diagnosis(Frame frame, Cause cause, Part part, long partNanos, double usualNanos) {}

    private final FrameIndex frameIndex;
    private final Timing usualFrame;
    private final List<Timing> usualParts;
    private final Spans pauses;
    private final Map<Long, Spans> waitsByThread = new HashMap<>();
    private final Map<Long, Spans> lockWaitsByThread;
    private final List<Diagnosis> late;

    SlowFrames(Events events, FrameIndex frameIndex, Timing usualFrame, Map<Part, Timing> usualParts) {
        this.frameIndex = frameIndex;
        this.usualFrame = usualFrame;
        this.usualParts = List.copyOf(usualParts.values());
        pauses = new Spans(events.pauses);
        Map<Long, List<Span>> waits = new HashMap<>();
        events.waits.forEach(wait -> waits.computeIfAbsent(wait.thread(), thread -> new ArrayList<>())
                .add(wait.span()));
        events.nativeSamples.stream()
                .filter(sample -> !sample.leaf().startsWith("sun.management."))
                .forEach(sample -> waits.computeIfAbsent(sample.thread(), thread -> new ArrayList<>())
                        .add(new Span(sample.time(), sample.time() + 1)));
        waits.forEach((thread, spans) -> waitsByThread.put(thread, new Spans(spans)));
        lockWaitsByThread = Spans.byThread(
                events.waits.stream().filter(wait -> wait.kind() == Wait.Kind.LOCK), Wait::thread, Wait::span);
        late = frameIndex.frames.stream()
                .filter(Frame::isLate)
                .map(this::diagnose)
                .toList();
    }

    List<Diagnosis> late() {
        return late;
    }

    /** Slowest first: as many as were late, within limits. */
    List<Diagnosis> slowest() {
        return frameIndex.frames.stream()
                .sorted(Comparator.comparingLong(Frame::nanos).reversed())
                .limit(Math.max(LEAST_SHOWN, Math.min(late.size(), MOST_SHOWN)))
                .map(this::diagnose)
                .toList();
    }

    private Diagnosis diagnose(Frame frame) {
        // If even the usual frame is late, the cause is whatever costs most, and not whatever cost more than usual.
        int usual = usualFrame.median() > frame.stepNanos ? 0 : 1;
        long[] nanos = frame.nanosByPart(usualParts.size());
        long[] cpu = frame.cpuNanosByPart(usualParts.size());
        boolean worked = isWork(frame, frame.nanos() - usual * usualFrame.median());
        int part = worked
                ? largest(index -> cpu[index] - usual * usualParts.get(index).medianCpu())
                : largest(index -> nanos[index] - usual * usualParts.get(index).median());
        Cause cause = worked ? Cause.WORK : whyOffCpu(frame, part);
        return new Diagnosis(
                frame,
                cause,
                frameIndex.parts.get(part),
                nanos[part],
                usualParts.get(part).median());
    }

    /** Whether its time on the CPU alone made the frame late, or is most of the extra time. */
    private static boolean isWork(Frame frame, double extraNanos) {
        return frame.cpuNanos > frame.stepNanos || frame.nanos() - frame.cpuNanos < extraNanos / 2 || extraNanos <= 0;
    }

    private Cause whyOffCpu(Frame frame, int part) {
        if (2 * pauses.overlap(frame.span) > frame.nanos() - frame.cpuNanos) {
            return Cause.COLLECTION;
        }
        if (2 * lockWaitsByThread.getOrDefault(frame.thread, Spans.NONE).overlap(frame.span)
                > frame.nanos() - frame.cpuNanos) {
            return Cause.LOCK;
        }
        Spans waits = waitsByThread.getOrDefault(frame.thread, Spans.NONE);
        return frame.overlapByPart(waits, usualParts.size())[part] > 0 ? Cause.WAIT : Cause.PREEMPTION;
    }

    private int largest(IntToDoubleFunction figure) {
        return IntStream.range(0, usualParts.size())
                .boxed()
                .max(Comparator.comparingDouble(figure::applyAsDouble))
                .orElseThrow();
    }
}
