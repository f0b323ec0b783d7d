package quiver.bench.actions;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** One action fires and schedules another, up to a second ahead, as time passes in frames of 16 ms. */
@OperationsPerInvocation(Timers.BATCH)
public class FireAndSchedule extends TimerWork {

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
