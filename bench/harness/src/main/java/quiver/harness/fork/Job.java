package quiver.harness.fork;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import quiver.harness.jmh.BenchmarkId;

/**
 * A request to run one fork of one benchmark, turn by turn. Immutable.
 *
 * @param jvmArgs added to those that the benchmark declares
 * @param recordStacks whether to leave a JFR recording of the measured turns
 */
public record Job(
        BenchmarkId id, int warmupTurns, int measuredTurns, int turnMillis, List<String> jvmArgs, boolean recordStacks)
        implements Serializable {
    /** The time that one sample in a recording stands for. */
    public static final Duration SAMPLE_PERIOD = Duration.ofMillis(2);

    public Job {
        jvmArgs = List.copyOf(jvmArgs);
    }
}
