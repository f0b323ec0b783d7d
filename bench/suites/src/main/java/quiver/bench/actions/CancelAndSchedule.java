package quiver.bench.actions;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** A random pending action is cancelled and another scheduled. A heap cannot cancel, so it is left out. */
@OperationsPerInvocation(Timers.BATCH)
public class CancelAndSchedule extends TimerWork {

    @Benchmark
    public long quiver() {
        return timers.cancelBatch();
    }

    @Benchmark
    public long agronaFineWheel() {
        return timers.cancelBatch();
    }
}
