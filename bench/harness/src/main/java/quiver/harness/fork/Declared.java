package quiver.harness.fork;

import java.io.Serializable;
import java.util.Map;
import quiver.harness.jmh.BenchmarkId;

/**
 * A benchmark in a jar, with JMH's defaults for what it does not declare. Immutable.
 *
 * @param generatedClass the class in which JMH loops over it
 * @param asksForWarmup whether it declares its warm-up, and so may know that it needs it
 * @param settings all that gives its score a meaning, by name; scores under other values cannot be compared
 */
public record Declared(
        BenchmarkId id,
        String generatedClass,
        Iterations warmup,
        Iterations measurement,
        boolean asksForWarmup,
        Map<String, String> settings)
        implements Serializable {
    /** So many iterations of this length, which means nothing to a single shot. */
    public record Iterations(int count, long nanos) implements Serializable {}
}
