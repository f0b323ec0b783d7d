package quiver.harness.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the analysis needs of a recording's events, in the order of the file, which is not that of time. */
final class Events {
    static final String UNKNOWN = "(unknown)";

    /** A sampled object, which stands for so many bytes. */
    record Allocated(Sample sample, String type, long bytes) {}

    record Collection(long id, String collector, Span span, long pauseNanos, long longestPauseNanos) {}

    private record FrameKey(int world, long number) {}

    final Settings settings = new Settings();
    final Threads threads = new Threads();

    /** How many events the file has of each type. */
    final Map<String, Long> counts = new TreeMap<>();

    /** In order of time. A file is a row of chunks, and a new one begins whenever the settings change. */
    final List<Span> chunks = new ArrayList<>();

    /** Of running threads, taken at intervals of the clock. JFR's are of Java code only. */
    final List<Sample> javaSamples = new ArrayList<>();

    final List<Sample> nativeSamples = new ArrayList<>();

    /** Taken at intervals of each thread's CPU time, by JDK 25 or async-profiler, in Java and native code alike. */
    final List<CpuSample> cpuTimeSamples = new ArrayList<>();

    final List<Allocated> allocations = new ArrayList<>();

    /** From the older events, one for each buffer and each large object. They tell of the same bytes as the others. */
    final List<Allocated> newBuffers = new ArrayList<>();

    final List<Allocated> largeObjects = new ArrayList<>();
    final List<Allocated> survivors = new ArrayList<>();
    final List<Collection> collections = new ArrayList<>();
    final Map<Long, Long> heapAfterCollection = new HashMap<>();

    /** The heap in use before and after each collection. */
    final List<Heap.Point> heapSizes = new ArrayList<>();

    final List<Span> pauses = new ArrayList<>();
    final List<Span> heapChecks = new ArrayList<>();
    final List<Wait> waits = new ArrayList<>();

    /** When each worker thread helped with a parallel loop. */
    final Map<Long, List<Span>> workByThread = new HashMap<>();

    final Map<Part, Integer> systems = new LinkedHashMap<>();
    long sleepingSamples;
    long lostSamples;
    long lostBytes;

    /** When the latest recording that fed the file was started, if the file tells. */
    long recordingStart = Long.MAX_VALUE;

    int cutStacks;
    boolean inlinedCodeIsExact;

    private final Map<FrameKey, Frame> frames = new HashMap<>();
    private long first = Long.MAX_VALUE;
    private long last = Long.MIN_VALUE;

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

    /** Whether the file has events of any of these types, or says that it would have had them. */
    boolean records(String... types) {
        return Stream.of(types).anyMatch(type -> counts.containsKey(type) || settings.wasEnabled(type));
    }

    /** Tests whether a sample is in a chunk that has any of these. Two samplers may each have run for part of a file. */
    <T> Predicate<Sample> inChunksOf(List<T> items, Function<T, Sample> sampleOf) {
        long[] starts = chunks.stream().mapToLong(Span::start).toArray();
        Function<Sample, Integer> chunkOf = sample -> Math.max(0, Spans.floorIndex(starts, sample.time()));
        Set<Integer> covered = items.stream().map(sampleOf).map(chunkOf).collect(Collectors.toSet());
        return sample -> covered.contains(chunkOf.apply(sample));
    }
}
