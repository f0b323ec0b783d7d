package quiver.harness.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import quiver.harness.stacks.Methods;

/** Lays a profile out in time: frames, systems, workers, waits, collections and sampled stacks. */
final class ChromeTrace {
    /** A sampled stack is drawn up to the next sample, unless that is this many periods away. */
    private static final int LONGEST_REACH = 3;

    private final Profile profile;
    private final TraceWriter trace;
    private final Map<Long, Integer> lanes = new HashMap<>();

    private ChromeTrace(Profile profile, TraceWriter trace) {
        this.profile = profile;
        this.trace = trace;
    }

    static void write(Profile profile, String title, Path file) throws IOException {
        try (TraceWriter trace = new TraceWriter(Files.newOutputStream(file), title, profile.whole.start())) {
            ChromeTrace layout = new ChromeTrace(profile, trace);
            layout.addFrames();
            layout.addWork();
            layout.addCollections();
            layout.addStacks();
            layout.addWaits();
        }
    }

    private void addFrames() {
        for (Frame frame : profile.frameIndex.frames) {
            int lane = laneOf(frame.thread);
            trace.slice(
                    lane,
                    "frame",
                    frame.isLate() ? "Late frame" : "Frame",
                    frame.span,
                    Map.of("frame", frame.number, "cpuMicros", frame.cpuNanos / 1e3, "allocatedBytes", frame.bytes));
            frame.forEachTurn((part, span, cpuNanos, bytes) -> trace.slice(
                    lane,
                    "system",
                    profile.frameIndex.parts.get(part).name(),
                    span,
                    Map.of("cpuMicros", cpuNanos / 1e3, "allocatedBytes", bytes)));
        }
    }

    /** Each stretch of a worker's help is named after the system that was running as it began. */
    private void addWork() {
        new TreeMap<>(profile.workByThread).forEach((thread, work) -> {
            for (Span span : work) {
                Part part = profile.frameIndex.partOf(new Sample(thread, span.start(), List.of(Events.UNKNOWN)));
                trace.slice(laneOf(thread), "work", part.name(), span, Map.of());
            }
        });
    }

    /** A concurrent collection overlaps others, so each collector has its own lane. */
    private void addCollections() {
        Map<String, Integer> byName = new HashMap<>();
        for (Span pause : profile.pauses) {
            trace.slice(byName.computeIfAbsent("GC pauses", trace::lane), "gc", "GC pause", pause, Map.of());
        }
        for (Events.Collection collection : profile.heap.collections) {
            trace.slice(
                    byName.computeIfAbsent("Collections: " + collection.collector(), trace::lane),
                    "gc",
                    collection.collector(),
                    collection.span(),
                    Map.of("id", collection.id(), "pausedMicros", collection.pauseNanos() / 1e3));
        }
        for (Span check : profile.heapChecks) {
            trace.slice(
                    byName.computeIfAbsent("Collections forced by the recorder", trace::lane),
                    "gc",
                    "Heap check",
                    check,
                    Map.of());
        }
        profile.heap.points.forEach(
                point -> trace.counter("Heap after collections", point.time(), Map.of("bytes", point.bytes())));
    }

    private void addStacks() {
        profile.samples.stream()
                .collect(Collectors.groupingBy(each -> each.sample().thread(), TreeMap::new, Collectors.toList()))
                .forEach((thread, samples) ->
                        addStacks(trace.lane(profile.threads.name(thread) + " (sampled)"), samples));
    }

    /** Neighbouring samples share the slices of the calls that they have in common. */
    private void addStacks(int lane, List<CpuSample> samples) {
        List<String> open = List.of();
        for (int i = 0; i < samples.size(); i++) {
            CpuSample each = samples.get(i);
            long time = each.sample().time();
            open = change(
                    lane, open, profile.frameIndex.insideSystem(each.sample().stack()), time);
            if (i + 1 == samples.size() || samples.get(i + 1).sample().time() - time > LONGEST_REACH * each.nanos()) {
                open = change(lane, open, List.of(), time + Math.round(each.nanos()));
            }
        }
    }

    private List<String> change(int lane, List<String> from, List<String> to, long time) {
        int shared = 0;
        while (shared < Math.min(from.size(), to.size()) && from.get(shared).equals(to.get(shared))) {
            shared++;
        }
        for (int depth = from.size() - 1; depth >= shared; depth--) {
            trace.end(lane, "sample", Figures.withoutPackage(from.get(depth)), time);
        }
        to.subList(shared, to.size())
                .forEach(method -> trace.begin(lane, "sample", Figures.withoutPackage(method), time));
        return to;
    }

    private void addWaits() {
        profile.waits.stream()
                .filter(wait -> !wait.sample().isJfrsOwn())
                .sorted(Comparator.comparingLong(wait -> wait.span().start()))
                .forEachOrdered(wait -> {
                    Map<String, String> details = new HashMap<>();
                    details.put("method", Methods.innermostOwn(wait.stack()));
                    details.put("on", wait.subject());
                    if (wait.holder() != Threads.NONE) {
                        details.put("heldBy", profile.threads.name(wait.holder()));
                    }
                    trace.slice(laneOf(wait.thread()), "wait", wait.kind().words, wait.span(), details);
                });
    }

    private int laneOf(long thread) {
        return lanes.computeIfAbsent(thread, added -> trace.lane(profile.threads.name(thread)));
    }
}
