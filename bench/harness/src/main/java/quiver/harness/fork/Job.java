package quiver.harness.fork;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import quiver.harness.jmh.BenchmarkId;

/**
 * A request to run one fork of one benchmark, turn by turn. Immutable.
 *
 * @param firstTurnNanos the length of the first turn, which is one of warm-up and is fixed before its cue comes
 * @param jvmArgs added to those that the benchmark declares
 * @param ownJvm whether to run on the host's JDK even if the benchmark declares another
 * @param recordStacks whether to leave a JFR recording of the measured turns
 */
public record Job(Declared benchmark, long firstTurnNanos, List<String> jvmArgs, boolean ownJvm, boolean recordStacks)
        implements Serializable {
    /** The time that one sample in a recording stands for. */
    public static final Duration SAMPLE_PERIOD = Duration.ofMillis(2);

    /** How the names begin of the methods through which a rewritten loop calls its fixtures. */
    public static final String DETOUR_PREFIX = "_gate_";

    public Job {
        jvmArgs = List.copyOf(jvmArgs);
    }

    public BenchmarkId id() {
        return benchmark.id();
    }
}
