package quiver.harness.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quiver.harness.text.Text;

/**
 * The analysis of one JFR recording. Reading streams the file, and keeps about 100 bytes for each sample and each
 * system's turn, and each distinct stack once.
 */
public final class Profile {
    /** Takes one frame, with an entry for each of {@link #systems} in both arrays. */
    public interface FrameVisitor {
        void visit(long frameNanos, long frameBytes, long[] nanos, long[] bytes);
    }

    final Span whole;
    final int cutStacks;
    final boolean inlinedCodeIsExact;
    final FrameIndex frameIndex;
    final Cpu cpu;
    final Timing frame;
    final Map<Part, Timing> timings;
    final SlowFrames slowFrames;
    final Heap heap;
    final Sites sites;
    final Locks locks;
    final Omissions leftOut;
    final Threads threads;
    final List<CpuSample> samples;
    final List<Wait> waits;
    final List<Span> pauses;
    final List<Span> heapChecks;
    final Map<Long, List<Span>> workByThread;

    Profile(Events events, LongPredicate wantedThreads) {
        whole = events.whole();
        cutStacks = events.cutStacks;
        inlinedCodeIsExact = events.inlinedCodeIsExact || Omissions.isByAsyncProfiler(events);
        threads = events.threads;
        pauses = events.pauses;
        heapChecks = events.heapChecks;
        workByThread = events.workByThread;
        waits = events.waits.stream()
                .filter(wait -> wantedThreads.test(wait.thread()))
                .toList();
        frameIndex = new FrameIndex(events);
        leftOut = new Omissions(events);

        frame = Timing.ofFrames(frameIndex.frames);
        timings = Timing.ofParts(frameIndex);
        samples = CpuSamples.pick(events, frameIndex, timings, wantedThreads, leftOut);
        cpu = new Cpu(samples, frameIndex);
        slowFrames = new SlowFrames(events, frameIndex, frame, timings);
        heap = new Heap(events);
        sites = new Sites(events, frameIndex, timings, heap, wantedThreads, leftOut);
        locks = new Locks(events, waits);
    }

    /** Fails with the file's name and the cause if it is empty, truncated, damaged or no recording. */
    public static Profile read(Path file) throws IOException {
        return new Profile(JfrFile.read(file), thread -> true);
    }

    /** Keeps the samples and waits of the threads in whose names the pattern is found, and fails if there is none. */
    public static Profile read(Path file, Pattern threadNames) throws IOException {
        Events events = JfrFile.read(file);
        Set<Long> wanted = events.threads.matching(threadNames);
        if (wanted.isEmpty()) {
            throw new IOException(Text.printable("No thread in " + file + " matches " + threadNames + ". Some are "
                    + String.join(", ", events.threads.someNames()) + "."));
        }
        return new Profile(events, wanted::contains);
    }

    /** 0 if the recording lacks Quiver's events. */
    public int frames() {
        return frameIndex.frames.size();
    }

    /** Those of the frames, in running order. */
    public List<Part> systems() {
        return frameIndex.parts.subList(0, frameIndex.parts.size() - 1);
    }

    public void forEachFrame(FrameVisitor visitor) {
        int systems = systems().size();
        for (Frame each : frameIndex.frames) {
            visitor.visit(
                    each.nanos(),
                    each.bytes,
                    Arrays.copyOf(each.nanosByPart(systems + 1), systems),
                    Arrays.copyOf(each.bytesByPart(systems + 1), systems));
        }
    }

    /** Without those that the recording forced to weigh the heap. */
    public int collections() {
        return heap.collections.size();
    }

    /** False if the recording would not have shown a collection, so that {@link #collections} means nothing. */
    public boolean knowsCollections() {
        return heap.collectionsAreKnown;
    }

    /** Between the first and the last full collection, or NaN if there were not two. */
    public double heapGrowthBytes() {
        return heap.exact ? heap.growthBytes() : Double.NaN;
    }

    /** Empty for a clean run. */
    public List<Finding> findings() {
        return new Findings(this).all();
    }

    /** The systems and whatever else has samples, with the most sampled first. */
    List<Part> rankedParts() {
        return Stream.concat(timings.keySet().stream(), cpu.parts().stream())
                .distinct()
                .sorted(Comparator.<Part>comparingDouble(
                                part -> cpu.shareOf(part).share())
                        .thenComparingDouble(this::timeShare)
                        .reversed())
                .toList();
    }

    /** Of the frames' time, by the clock. */
    double timeShare(Part part) {
        Timing timing = timings.get(part);
        return timing == null || frame.mean() == 0 ? 0 : timing.mean() / frame.mean();
    }
}
