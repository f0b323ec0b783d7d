package quiver.bench.actions;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;

/** One action fires and schedules another, up to a second ahead, as time passes in frames of 16 ms. */
@State(Scope.Thread)
@OperationsPerInvocation(Timers.BATCH)
public class FireAndSchedule extends Suite {
    @Param({"100", "10000", "1000000"})
    public int pending;

    private Timers timers;

    @Setup
    public void setUp(BenchmarkParams params) {
        timers = Timers.of(Contenders.nameOf(params), pending);
    }

    @Benchmark
    public long quiver() {
        return timers.fireBatch();
    }

    @Benchmark
    public long fastutilHeap() {
        return timers.fireBatch();
    }

    @Benchmark
    public long bare() {
        return timers.fireBatch();
    }

    @Benchmark
    public long agronaCoarseWheel() {
        return timers.fireBatch();
    }
}
