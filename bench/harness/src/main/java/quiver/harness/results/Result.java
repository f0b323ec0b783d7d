package quiver.harness.results;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import quiver.harness.jmh.BenchmarkId;

/**
 * One benchmark's entry in a result file. Immutable.
 *
 * @param secondary profiler figures, percentiles and group members, named as JMH 1.37 names them
 */
public record Result(BenchmarkId id, Score score, Map<String, Score> secondary) {
    static final String ALLOCATION = "gc.alloc.rate.norm";

    /** Refuses a unit that does not belong to the mode. */
    public Result {
        double unused = id.mode().nanosPerOperation(score.value(), score.unit());
        Map<String, Score> renamed = new LinkedHashMap<>();
        secondary.forEach((name, figure) -> renamed.put(withoutMiddleDot(name), figure));
        secondary = Collections.unmodifiableMap(renamed);
    }

    public double nanosPerOperation() {
        return id.mode().nanosPerOperation(score.value(), score.unit());
    }

    /** What {@code -prof gc} measured, or NaN. */
    public double bytesPerOperation() {
        Score allocation = secondary.get(ALLOCATION);
        return allocation == null ? Double.NaN : allocation.value();
    }

    /** Before 1.37 a name is ·gc.count or method·p0.99. The dot is undecodable if the file is not in UTF-8. */
    private static String withoutMiddleDot(String name) {
        return name.replaceFirst("^[^:]*[·\\x{FFFD}]", "").replaceFirst(":[^:]*[·\\x{FFFD}]", ":");
    }
}
