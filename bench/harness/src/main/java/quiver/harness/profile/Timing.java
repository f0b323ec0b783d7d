package quiver.harness.profile;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hipparchus.stat.descriptive.rank.Percentile;

/**
 * What the frame or one part of it cost, from the events rather than the samples. Times are in nanoseconds.
 *
 * @param allocatingFrames in how many frames it allocated
 */
record Timing(double mean, double median, double p99, double max, double medianCpu, long bytes, int allocatingFrames) {
    static Timing ofFrames(List<Frame> frames) {
        return of(
                frames.stream().mapToDouble(Frame::nanos).toArray(),
                frames.stream().mapToDouble(frame -> (double) frame.cpuNanos).toArray(),
                frames.stream().mapToLong(frame -> frame.bytes).toArray());
    }

    /** In the order of the frame index's parts; empty if it has no frames. */
    static Map<Part, Timing> ofParts(FrameIndex frameIndex) {
        int parts = frameIndex.parts.size();
        int frames = frameIndex.frames.size();
        double[][] nanos = new double[parts][frames];
        double[][] cpu = new double[parts][frames];
        long[][] bytes = new long[parts][frames];
        for (int index = 0; index < frames; index++) {
            Frame frame = frameIndex.frames.get(index);
            long[] frameNanos = frame.nanosByPart(parts);
            long[] frameCpu = frame.cpuNanosByPart(parts);
            long[] frameBytes = frame.bytesByPart(parts);
            for (int part = 0; part < parts; part++) {
                nanos[part][index] = (double) frameNanos[part];
                cpu[part][index] = (double) frameCpu[part];
                bytes[part][index] = frameBytes[part];
            }
        }
        Map<Part, Timing> timings = new LinkedHashMap<>();
        for (int part = 0; part < parts && frames > 0; part++) {
            timings.put(frameIndex.parts.get(part), of(nanos[part], cpu[part], bytes[part]));
        }
        return timings;
    }

    private static Timing of(double[] nanos, double[] cpu, long[] bytes) {
        return new Timing(
                Arrays.stream(nanos).average().orElse(0),
                percentile(nanos, 50),
                percentile(nanos, 99),
                Arrays.stream(nanos).max().orElse(0),
                percentile(cpu, 50),
                Arrays.stream(bytes).sum(),
                (int) Arrays.stream(bytes).filter(count -> count > 0).count());
    }

    /** The nearest rank, as budgets have it. */
    static double percentile(double[] values, double percent) {
        return values.length == 0
                ? 0
                : new Percentile(percent)
                        .withEstimationType(Percentile.EstimationType.R_1)
                        .evaluate(values);
    }
}
