package quiver.bench.flags;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;

/** Flips a thousand random statuses. */
@State(Scope.Thread)
public class Flip extends Suite {
    private static final int FLIPS = 1000;

    @Param({"100000"})
    public int entities;

    private Statuses statuses;

    @Setup
    public void setUp(BenchmarkParams params) {
        statuses = Statuses.of(Contenders.nameOf(params), entities);
    }

    @Benchmark
    public void quiver() {
        statuses.flip(FLIPS);
    }

    @Benchmark
    public void bare() {
        statuses.flip(FLIPS);
    }
}
