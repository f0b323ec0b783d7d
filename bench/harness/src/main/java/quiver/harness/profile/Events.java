package quiver.harness.profile;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;
import quiver.harness.stacks.Methods;

/** Keeps what the analysis needs of each event, in the order of the file, which is not that of time. */
final class Events {
    static final String UNKNOWN = "(unknown)";
    private static final List<String> NO_STACK = List.of(UNKNOWN);

    /** A sampled object, which stands for so many bytes. */
    record Allocated(Sample sample, String type, long bytes) {}

    record Collection(long id, String collector, Span span, long pauseNanos, long longestPauseNanos) {}

    private record FrameKey(int world, long number) {}

    final List<Sample> javaSamples = new ArrayList<>();
    final List<Sample> nativeSamples = new ArrayList<>();

    /** From the sampler that JDK 25 added, which covers Java and native code alike and skips idle threads. */
    final List<Sample> cpuTimeSamples = new ArrayList<>();

    final List<Allocated> allocations = new ArrayList<>();

    /** From the older events, one for each buffer and large object. They tell of the same bytes as the others. */
    final List<Allocated> unthrottledAllocations = new ArrayList<>();

    final List<Allocated> survivors = new ArrayList<>();
    final List<Collection> collections = new ArrayList<>();
    final Map<Long, Long> heapAfterCollection = new HashMap<>();
    final List<Span> pauses = new ArrayList<>();
    final List<Span> heapChecks = new ArrayList<>();
    final Map<Long, List<Span>> waitsByThread = new HashMap<>();
    final Map<Long, String> periodsByEventType = new HashMap<>();
    final Map<Part, Integer> systems = new LinkedHashMap<>();
    long javaSampleType = -1;
    long nativeSampleType = -1;
    int cutStacks;
    boolean inlinedCodeIsExact;

    private final Map<FrameKey, Frame> frames = new HashMap<>();
    private final Map<RecordedStackTrace, List<String>> stacksOfChunk = new WeakHashMap<>();
    private final Map<List<String>, List<String>> distinctStacks = new HashMap<>();
    private final Map<String, String> distinctNames = new HashMap<>();
    private long first = Long.MAX_VALUE;
    private long last = Long.MIN_VALUE;

    void add(RecordedEvent event) {
        switch (event.getEventType().getName()) {
            case "quiver.Frame" -> addFrame(event);
            case "quiver.System" -> addSystem(event);
            case "quiver.HeapCheck" -> heapChecks.add(span(event));
            case "jdk.ExecutionSample" -> {
                javaSampleType = event.getEventType().getId();
                javaSamples.add(cpuSample(event, event.getThread("sampledThread")));
            }
            case "jdk.NativeMethodSample" -> {
                nativeSampleType = event.getEventType().getId();
                nativeSamples.add(cpuSample(event, event.getThread("sampledThread")));
            }
            case "jdk.CPUTimeSample" -> {
                if (!event.getBoolean("failed")) {
                    cpuTimeSamples.add(cpuSample(event, event.getThread()));
                }
            }
            case "jdk.ObjectAllocationSample" -> allocations.add(allocated(event, "weight"));
            case "jdk.ObjectAllocationInNewTLAB" -> unthrottledAllocations.add(allocated(event, "tlabSize"));
            case "jdk.ObjectAllocationOutsideTLAB" -> unthrottledAllocations.add(allocated(event, "allocationSize"));
            case "jdk.OldObjectSample" ->
                survivors.add(new Allocated(
                        new Sample(id(event.getThread()), nanos(event.getInstant("allocationTime")), stack(event)),
                        typeName(event.getClass("object.type")),
                        1));
            case "jdk.GarbageCollection" ->
                collections.add(new Collection(
                        event.getLong("gcId"),
                        String.valueOf(event.getString("name")),
                        span(event),
                        event.getDuration("sumOfPauses").toNanos(),
                        event.getDuration("longestPause").toNanos()));
            case "jdk.GCPhasePause" -> pauses.add(span(event));
            case "jdk.GCHeapSummary" -> {
                if ("After GC".equals(event.getString("when"))) {
                    heapAfterCollection.put(event.getLong("gcId"), event.getLong("heapUsed"));
                }
            }
            case "jdk.ThreadSleep", "jdk.ThreadPark", "jdk.JavaMonitorEnter", "jdk.JavaMonitorWait" ->
                waitsByThread
                        .computeIfAbsent(id(event.getThread()), thread -> new ArrayList<>())
                        .add(new Span(nanos(event.getStartTime()), nanos(event.getEndTime())));
            case "jdk.ActiveSetting" -> {
                if ("period".equals(event.getString("name"))) {
                    periodsByEventType.put(event.getLong("id"), event.getString("value"));
                }
            }
            case "jdk.BooleanFlag" ->
                inlinedCodeIsExact |= "DebugNonSafepoints".equals(event.getString("name")) && event.getBoolean("value");
            default -> {}
        }
    }

    /** Whether there is nothing to analyse. */
    boolean isEmpty() {
        return first > last;
    }

    Span whole() {
        return new Span(first, last);
    }

    /** Widens the recording's extent. */
    void include(Span span) {
        first = Math.min(first, span.start());
        last = Math.max(last, span.end());
    }

    /** The frame so far, which its own event and its systems' events each add to. */
    Frame frame(int world, long number) {
        return frames.computeIfAbsent(new FrameKey(world, number), added -> new Frame(number, systems.size()));
    }

    Stream<Frame> frames() {
        return frames.values().stream().filter(Frame::isComplete);
    }

    private void addFrame(RecordedEvent event) {
        Frame frame = frameOf(event);
        frame.thread = id(event.getThread());
        frame.span = span(event);
        frame.stepNanos = event.getLong("step");
        frame.cpuNanos = event.getLong("cpuTime");
        frame.bytes = event.getLong("allocated");
    }

    private void addSystem(RecordedEvent event) {
        Part system = new Part(
                String.valueOf(event.getString("name")),
                String.valueOf(event.getString("group")),
                event.getBoolean("debugOnly"));
        int index = systems.computeIfAbsent(system, added -> systems.size());
        frameOf(event).addTurn(index, span(event), event.getLong("cpuTime"), event.getLong("allocated"));
    }

    private Frame frameOf(RecordedEvent event) {
        return frame(event.getInt("world"), event.getLong("frame"));
    }

    private Allocated allocated(RecordedEvent event, String weight) {
        Sample sample = new Sample(id(event.getThread()), span(event).start(), stack(event));
        return new Allocated(sample, typeName(event.getClass("objectClass")), event.getLong(weight));
    }

    private Sample cpuSample(RecordedEvent event, @Nullable RecordedThread thread) {
        if (event.getStackTrace() != null && event.getStackTrace().isTruncated()) {
            cutStacks++;
        }
        return new Sample(id(thread), span(event).start(), stack(event));
    }

    /** Events of one chunk share their stack objects, so each is decoded once. */
    private List<String> stack(RecordedEvent event) {
        RecordedStackTrace trace = event.getStackTrace();
        return trace == null ? NO_STACK : stacksOfChunk.computeIfAbsent(trace, this::decode);
    }

    private List<String> decode(RecordedStackTrace trace) {
        Deque<String> stack = new ArrayDeque<>();
        for (RecordedFrame frame : trace.getFrames()) {
            if (frame.getMethod() != null && !frame.getMethod().isHidden()) {
                stack.addFirst(distinct(Methods.nameOf(frame.getMethod())));
            }
        }
        return stack.isEmpty() ? NO_STACK : distinctStacks.computeIfAbsent(List.copyOf(stack), same -> same);
    }

    private String typeName(@Nullable RecordedClass type) {
        return type == null ? UNKNOWN : distinct(type.getName());
    }

    private String distinct(String name) {
        return distinctNames.computeIfAbsent(name, same -> same);
    }

    private Span span(RecordedEvent event) {
        Span span = new Span(nanos(event.getStartTime()), nanos(event.getEndTime()));
        include(span);
        return span;
    }

    private static long nanos(Instant time) {
        return TimeUnit.SECONDS.toNanos(time.getEpochSecond()) + time.getNano();
    }

    private static long id(@Nullable RecordedThread thread) {
        return thread == null ? -1 : thread.getId();
    }
}
