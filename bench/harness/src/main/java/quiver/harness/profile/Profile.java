package quiver.harness.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The analysis of one JFR recording. Reading streams the file, and keeps about 65 bytes for each sample and each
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

    Profile(Events events) {
        whole = events.whole();
        cutStacks = events.cutStacks;
        inlinedCodeIsExact = events.inlinedCodeIsExact;
        frameIndex = new FrameIndex(events);

        frame = Timing.ofFrames(frameIndex.frames);
        timings = Timing.ofParts(frameIndex);
        cpu = new Cpu(events, frameIndex, timings);
        slowFrames = new SlowFrames(events, frameIndex, frame, timings);
        heap = new Heap(events);
        sites = new Sites(events, frameIndex, timings, heap);
    }

    /** Fails with the file's name and the cause if it is empty, truncated, damaged or no recording. */
    public static Profile read(Path file) throws IOException {
        return new Profile(JfrFile.read(file));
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
