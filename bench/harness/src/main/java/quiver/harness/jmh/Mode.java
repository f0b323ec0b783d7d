package quiver.harness.jmh;

import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** JMH's benchmark modes. */
public enum Mode {
    THROUGHPUT("thrpt"),
    AVERAGE_TIME("avgt"),
    SAMPLE_TIME("sample"),
    SINGLE_SHOT("ss");

    private final String label;

    Mode(String label) {
        this.label = label;
    }

    /** The mode with this short label, in any case. */
    public static Mode of(String label) {
        for (Mode mode : values()) {
            if (mode.label.equalsIgnoreCase(label.strip())) {
                return mode;
            }
        }
        throw new IllegalArgumentException("'" + label + "' is not a JMH mode (thrpt, avgt, sample or ss)");
    }

    /** The short label that JMH prints. */
    public String label() {
        return label;
    }

    /** A score of this mode as nanoseconds per operation, so that more is worse in every mode. */
    public double nanosPerOperation(double score, String unit) {
        String lower = unit.strip().toLowerCase(Locale.ROOT);
        boolean rate = this == THROUGHPUT;
        // Early versions of JMH give single shots a bare time unit.
        String time = rate ? lower.replaceFirst("^ops/", "") : lower.replaceFirst("/op$", "");
        TimeUnit timeUnit = switch (time) {
            case "ns" -> TimeUnit.NANOSECONDS;
            case "us", "µs", "μs" -> TimeUnit.MICROSECONDS;
            case "ms" -> TimeUnit.MILLISECONDS;
            case "s" -> TimeUnit.SECONDS;
            case "min" -> TimeUnit.MINUTES;
            case "hr" -> TimeUnit.HOURS;
            case "day" -> TimeUnit.DAYS;
            default -> throw new IllegalArgumentException("'" + unit + "' is not a unit of mode " + label);
        };
        return rate ? timeUnit.toNanos(1) / score : timeUnit.toNanos(1) * score;
    }
}
