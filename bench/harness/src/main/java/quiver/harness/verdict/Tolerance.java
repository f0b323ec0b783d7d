package quiver.harness.verdict;

/**
 * How much worse one benchmark may get. Immutable.
 *
 * @param timePercent the margin for time and p99
 * @param bytesPercent the margin for allocation, as a share of the base's
 * @param bytes further bytes per operation
 * @param acceptedPercent an intended slowdown, on top of which the margin for time applies
 */
public record Tolerance(double timePercent, double bytesPercent, double bytes, double acceptedPercent) {
    /** The same margin for time and allocation. */
    public static Tolerance of(double marginPercent) {
        return new Tolerance(marginPercent, marginPercent, 0, 0);
    }

    /** The greatest slowdown that passes, in percent. */
    public double slowestPercent() {
        return timePercent + acceptedPercent + timePercent * acceptedPercent / 100;
    }

    /** The growth in bytes per operation that passes. */
    double extraBytes(double baseBytes) {
        return baseBytes * bytesPercent / 100 + bytes;
    }
}
