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

/** A random pending action is cancelled and another scheduled. A heap cannot cancel, so it is left out. */
@State(Scope.Thread)
@OperationsPerInvocation(Timers.BATCH)
public class CancelAndSchedule extends Suite {
    @Param({"100", "10000", "1000000"})
    public int pending;

    private Timers timers;

    @Setup
    public void setUp(BenchmarkParams params) {
        timers = Timers.of(Contenders.nameOf(params), pending);
    }

    @Benchmark
    public long quiver() {
        return timers.cancelBatch();
    }

    @Benchmark
    public long agronaFineWheel() {
        return timers.cancelBatch();
    }
}
