package quiver.harness.profile;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import jdk.jfr.EventType;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;
import quiver.harness.profile.Events.Allocated;
import quiver.harness.stacks.Methods;

/** Decodes the events of JFR, async-profiler and Quiver, keeping each distinct name and stack once. */
final class EventReader {
    private static final List<String> NO_STACK = List.of(Events.UNKNOWN);

    /** A call that moves less than a byte in this time, which is 10 MB a second, was waiting rather than copying. */
    private static final long SLOW_NANOS_PER_BYTE = 100;

    private static final long SHORTEST_SLOW_CALL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final Events events;
    private final Map<Long, String> typeNames = new HashMap<>();
    private final Map<RecordedStackTrace, List<String>> stacksOfChunk = new WeakHashMap<>();
    private final Map<List<String>, List<String>> distinctStacks = new HashMap<>();
    private final Map<String, String> distinctNames = new HashMap<>();

    EventReader(Events events, List<EventType> types) {
        this.events = events;
        types.forEach(type -> typeNames.put(type.getId(), type.getName()));
    }

    void add(RecordedEvent event) {
        String type = event.getEventType().getName();
        events.counts.merge(type, 1L, Long::sum);
        switch (type) {
            case "quiver.Frame" -> addFrame(event);
            case "quiver.System" -> addSystem(event);
            case "quiver.Work" -> addWork(event);
            case "quiver.HeapCheck" -> events.heapChecks.add(span(event));

            case "jdk.ExecutionSample" -> addExecutionSample(event, 1);
            case "profiler.WallClockSample" -> addExecutionSample(event, event.getLong("samples"));
            case "jdk.NativeMethodSample" -> events.nativeSamples.add(cpuSample(event, "sampledThread"));
            case "jdk.CPUTimeSample" -> addCpuTimeSample(event);
            case "jdk.CPUTimeSamplesLost" -> events.lostSamples += event.getLong("lostSamples");

            case "jdk.ObjectAllocationSample" -> events.allocations.add(allocated(event, event.getLong("weight")));
            case "jdk.ObjectAllocationInNewTLAB" ->
                events.newBuffers.add(
                        allocated(event, Math.max(event.getLong("tlabSize"), event.getLong("allocationSize"))));
            case "jdk.ObjectAllocationOutsideTLAB" ->
                events.largeObjects.add(allocated(event, event.getLong("allocationSize")));
            case "jdk.OldObjectSample" -> addSurvivor(event, "object.type");
            case "profiler.LiveObject" -> addSurvivor(event, "objectClass");

            case "jdk.GarbageCollection" -> addCollection(event);
            case "jdk.GCPhasePause" -> events.pauses.add(span(event));
            case "jdk.GCHeapSummary" -> addHeapSize(event);

            case "jdk.ThreadSleep" -> addWait(event, Wait.Kind.SLEEP, "");
            case "jdk.JavaMonitorWait" -> addWait(event, Wait.Kind.SIGNAL, typeName(event.getClass("monitorClass")));
            case "jdk.JavaMonitorEnter" -> addWait(event, Wait.Kind.LOCK, typeName(event.getClass("monitorClass")));
            case "jdk.ThreadPark" -> addPark(event);
            case "jdk.FileRead", "jdk.SocketRead" -> addTransfer(event, "bytesRead");
            case "jdk.FileWrite", "jdk.SocketWrite" -> addTransfer(event, "bytesWritten");

            case "jdk.ThreadStart" -> events.threads.started(id(event.getThread()));
            case "jdk.ThreadAllocationStatistics" -> addCounter(event);
            case "jdk.DataLoss" -> events.lostBytes += event.getLong("amount");
            case "jdk.ActiveRecording" -> addRecording(event);
            case "jdk.ActiveSetting" ->
                events.settings.add(
                        typeNames.getOrDefault(event.getLong("id"), Events.UNKNOWN),
                        String.valueOf(event.getString("name")),
                        nanos(event.getStartTime()),
                        String.valueOf(event.getString("value")));
            case "jdk.BooleanFlag" ->
                events.inlinedCodeIsExact |=
                        "DebugNonSafepoints".equals(event.getString("name")) && event.getBoolean("value");
            default -> {}
        }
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
        int index = events.systems.computeIfAbsent(system, added -> events.systems.size());
        frameOf(event).addTurn(index, span(event), event.getLong("cpuTime"), event.getLong("allocated"));
    }

    private Frame frameOf(RecordedEvent event) {
        return events.frame(event.getInt("world"), event.getLong("frame"));
    }

    private void addWork(RecordedEvent event) {
        long start = nanos(event.getStartTime()) - event.getLong("age");
        events.workByThread
                .computeIfAbsent(id(event.getThread("worker")), thread -> new ArrayList<>())
                .add(new Span(start, start + event.getLong("length")));
    }

    /** Async-profiler gives a state only to samples by the wall clock, and writes a run of sleeping ones as one event. */
    private void addExecutionSample(RecordedEvent event, long samples) {
        switch (String.valueOf(event.getString("state"))) {
            case "STATE_SLEEPING" -> {
                events.include(timeOf(event));
                events.sleepingSamples += samples;
            }
            case "STATE_DEFAULT" -> events.cpuTimeSamples.add(new CpuSample(cpuSample(event, "sampledThread"), 0));
            default -> events.javaSamples.add(cpuSample(event, "sampledThread"));
        }
    }

    private void addCpuTimeSample(RecordedEvent event) {
        if (event.getBoolean("failed")) {
            events.lostSamples++;
        } else {
            events.cpuTimeSamples.add(new CpuSample(cpuSample(event, "eventThread"), (double)
                    event.getDuration("samplingPeriod").toNanos()));
        }
    }

    private void addSurvivor(RecordedEvent event, String typeField) {
        Sample made = new Sample(id(event.getThread()), nanos(event.getInstant("allocationTime")), stack(event));
        events.survivors.add(new Allocated(made, typeName(event.getClass(typeField)), 1));
    }

    private void addCollection(RecordedEvent event) {
        events.collections.add(new Events.Collection(
                event.getLong("gcId"),
                distinct(String.valueOf(event.getString("name"))),
                span(event),
                event.getDuration("sumOfPauses").toNanos(),
                event.getDuration("longestPause").toNanos()));
    }

    private void addHeapSize(RecordedEvent event) {
        events.heapSizes.add(new Heap.Point(nanos(event.getStartTime()), event.getLong("heapUsed")));
        if ("After GC".equals(event.getString("when"))) {
            events.heapAfterCollection.put(event.getLong("gcId"), event.getLong("heapUsed"));
        }
    }

    private void addPark(RecordedEvent event) {
        RecordedClass blocker = event.getClass("parkedClass");
        String name = blocker == null ? "" : typeName(blocker);
        addWait(event, Wait.Kind.ofParkingOn(name), name);
    }

    /** A stream without a path is standard input or output, or a pipe to another process. */
    private void addTransfer(RecordedEvent event, String bytesField) {
        long nanos = event.getDuration().toNanos();
        boolean slow = nanos >= SHORTEST_SLOW_CALL_NANOS && nanos / SLOW_NANOS_PER_BYTE > event.getLong(bytesField);
        if (slow || (event.hasField("path") && event.getString("path") == null)) {
            addWait(event, Wait.Kind.TRANSFER, "");
        }
    }

    /** A wait may have begun long before the recording, so only its end widens the extent. */
    private void addWait(RecordedEvent event, Wait.Kind kind, String on) {
        Span span = timeOf(event);
        events.include(new Span(span.end(), span.end()));
        long holder = event.hasField("previousOwner") ? id(event.getThread("previousOwner")) : Threads.NONE;
        events.waits.add(new Wait(id(event.getThread()), span, stack(event), kind, on, holder));
    }

    private void addCounter(RecordedEvent event) {
        RecordedThread thread = event.getThread("thread");
        boolean carrier = thread != null
                && thread.getThreadGroup() != null
                && "CarrierThreads".equals(thread.getThreadGroup().getName());
        events.threads.counted(id(thread), carrier, nanos(event.getStartTime()), event.getLong("allocated"));
    }

    private void addRecording(RecordedEvent event) {
        long start = nanos(event.getInstant("recordingStart"));
        events.recordingStart =
                events.recordingStart == Long.MAX_VALUE ? start : Math.max(events.recordingStart, start);
    }

    private Allocated allocated(RecordedEvent event, long bytes) {
        Sample sample = new Sample(id(event.getThread()), span(event).start(), stack(event));
        return new Allocated(sample, typeName(event.getClass("objectClass")), bytes);
    }

    private Sample cpuSample(RecordedEvent event, String threadField) {
        if (event.getStackTrace() != null && event.getStackTrace().isTruncated()) {
            events.cutStacks++;
        }
        return new Sample(id(event.getThread(threadField)), span(event).start(), stack(event));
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
        return type == null ? Events.UNKNOWN : distinct(type.getName());
    }

    private String distinct(String name) {
        return distinctNames.computeIfAbsent(name, same -> same);
    }

    private long id(@Nullable RecordedThread thread) {
        if (thread == null) {
            return Threads.NONE;
        }
        if (!events.threads.knows(thread.getId())) {
            String name = thread.getJavaName() != null ? thread.getJavaName() : thread.getOSName();
            boolean virtual = thread.hasField("virtual") && thread.getBoolean("virtual");
            events.threads.add(thread.getId(), name == null ? "" : name, virtual);
        }
        return thread.getId();
    }

    private Span span(RecordedEvent event) {
        Span span = timeOf(event);
        events.include(span);
        return span;
    }

    private static Span timeOf(RecordedEvent event) {
        return new Span(nanos(event.getStartTime()), nanos(event.getEndTime()));
    }

    private static long nanos(Instant time) {
        return TimeUnit.SECONDS.toNanos(time.getEpochSecond()) + time.getNano();
    }
}
