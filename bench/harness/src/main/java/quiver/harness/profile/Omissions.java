package quiver.harness.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import quiver.harness.text.Text;

/** Collects what the analysis leaves out, beginning with what the recording itself lost or never had. */
final class Omissions {
    private static final long SHORTEST_GAP_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final Set<String> CLOCKS = Set.of("cpu", "cpu-clock", "cycles", "ctimer", "itimer", "wall", "null");
    private static final Set<String> ACCOUNTED_FOR = Set.of(
            "profiler.WallClockSample", "profiler.LiveObject", "profiler.Log", "profiler.Window", "profiler.Free");

    private final List<Omission> all = new ArrayList<>();

    Omissions(Events events) {
        addLosses(events);
        addMissingEvents(events);
        addOtherProfilers(events);
    }

    List<Omission> all() {
        return all;
    }

    long amountOf(String kind) {
        return all.stream()
                .filter(omission -> omission.kind().equals(kind))
                .mapToLong(Omission::amount)
                .sum();
    }

    /** Does nothing for an amount of 0. */
    void add(String kind, long amount, String message) {
        if (amount > 0) {
            all.add(new Omission(kind, amount, Text.printable(message)));
        }
    }

    void addUncounted(String kind, String message) {
        all.add(new Omission(kind, 0, Text.printable(message)));
    }

    private void addLosses(Events events) {
        add(
                "lostData",
                events.lostBytes,
                "JFR dropped " + Figures.bytes(events.lostBytes) + " of events because its buffers were full, so any"
                        + " total may be too low. Record to disk, or raise -XX:FlightRecorderOptions:memorysize.");
        add(
                "lostSamples",
                events.lostSamples,
                "The JVM lost or could not walk " + Figures.count(events.lostSamples, "CPU sample")
                        + ". The shares are of the rest, so code in which samples get lost looks cheaper than it is.");
        if (events.chunks.isEmpty()) {
            return;
        }
        long late = events.chunks.get(0).start() - events.recordingStart;
        if (late > SHORTEST_GAP_NANOS) {
            addUncounted(
                    "missingTime",
                    "The file lacks the first " + Figures.time(late)
                            + " of the recording, as when its maxage or maxsize is reached.");
        }
        Span extent = new Span(
                events.chunks.get(0).start(),
                events.chunks.get(events.chunks.size() - 1).end());
        long gaps = extent.nanos() - new Spans(events.chunks).overlap(extent);
        if (gaps > SHORTEST_GAP_NANOS) {
            addUncounted("missingTime", "The file's chunks have gaps of " + Figures.time(gaps) + " between them.");
        }
    }

    private void addMissingEvents(Events events) {
        if (!events.records("jdk.CPUTimeSample", "profiler.WallClockSample")) {
            require(events, "the CPU time of Java code", "jdk.ExecutionSample");
            if (!isByAsyncProfiler(events)) {
                require(events, "the CPU time of native code, such as file reads", "jdk.NativeMethodSample");
            }
        }
        if (!events.records("jdk.ObjectAllocationInNewTLAB")) {
            require(events, "where small objects were allocated", "jdk.ObjectAllocationSample");
        } else if (!events.records("jdk.ObjectAllocationSample")) {
            require(events, "where large objects were allocated", "jdk.ObjectAllocationOutsideTLAB");
        }
        require(events, "the number of collections", "jdk.GarbageCollection");
        if (events.records("jdk.GarbageCollection")) {
            require(events, "the size of the heap", "jdk.GCHeapSummary");
        }
        require(events, "contention for synchronized blocks", "jdk.JavaMonitorEnter");
        require(events, "contention for the locks of java.util.concurrent", "jdk.ThreadPark");
        if (events.records("quiver.Frame")) {
            require(events, "the time of each system", "quiver.System");
            require(events, "which frames a collection made late", "jdk.GCPhasePause");
        }
    }

    private void require(Events events, String subject, String type) {
        if (!events.records(type)) {
            String cause = events.settings.areKnown()
                    ? type + " was not recorded"
                    : "The file has no " + type + " events and does not say whether they were on";
            addUncounted("notRecorded", cause + ", so the page cannot show " + subject + ".");
        }
    }

    private void addOtherProfilers(Events events) {
        events.settings.values("jdk.ActiveRecording", "event").stream()
                .distinct()
                .filter(event -> !CLOCKS.contains(event) && events.counts.containsKey("jdk.ExecutionSample"))
                .forEach(event -> addUncounted(
                        "notRecorded",
                        "Async-profiler sampled " + event + " and not time, so the shares are of that event."));
        events.counts.forEach((type, count) -> {
            boolean ofAProfiler = type.startsWith("profiler.") || (type.endsWith("Sample") && !type.startsWith("jdk."));
            if (ofAProfiler && !ACCOUNTED_FOR.contains(type)) {
                add("notRead", count, "The page does not show the " + Figures.count(count, type + " event") + ".");
            }
        });
    }

    static boolean isByAsyncProfiler(Events events) {
        return !events.settings.values("jdk.ActiveRecording", "version").isEmpty();
    }
}
