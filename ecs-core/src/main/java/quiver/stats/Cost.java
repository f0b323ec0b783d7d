package quiver.stats;

import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/** The time and allocation of one part of the frame, over all recorded frames. Percentiles are good to 1%. */
public final class Cost {
    private static final long LONGEST_NANOS = TimeUnit.MINUTES.toNanos(10);
    private static final int SIGNIFICANT_DIGITS = 2;

    private final String name;
    private final Histogram nanos = new Histogram(LONGEST_NANOS, SIGNIFICANT_DIGITS);
    private long totalNanos;
    private long maxNanos;
    private long allocatedBytes;
    private boolean hasRun;

    Cost(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    public long frames() {
        return nanos.getTotalCount();
    }

    /** Whether any recorded frame ran this part. One that is disabled, or that draws in a game with no picture, has not. */
    public boolean hasRun() {
        return hasRun;
    }

    public double meanMicros() {
        return frames() == 0 ? 0 : micros(totalNanos) / (double) frames();
    }

    /** The time that this percentage of frames did not exceed. */
    public double percentileMicros(double percent) {
        return micros(Math.min(nanos.getValueAtPercentile(percent), maxNanos));
    }

    public double maxMicros() {
        return micros(maxNanos);
    }

    /** Exact, for the thread that ran the frames. */
    public long allocatedBytes() {
        return allocatedBytes;
    }

    void record(long elapsedNanos, long bytes) {
        nanos.recordValue(Math.min(elapsedNanos, LONGEST_NANOS));
        totalNanos += elapsedNanos;
        maxNanos = Math.max(maxNanos, elapsedNanos);
        allocatedBytes += bytes;
    }

    void markAsRun() {
        hasRun = true;
    }

    void reset() {
        hasRun = false;
        nanos.reset();
        totalNanos = 0;
        maxNanos = 0;
        allocatedBytes = 0;
    }

    private static double micros(long nanos) {
        return (double) nanos / 1000;
    }
}
