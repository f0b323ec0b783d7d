package quiver.bench.tiles;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;

/** The sizes and contenders of this suite. A subclass names the work. */
@State(Scope.Thread)
@OperationsPerInvocation(Occupants.BATCH)
public abstract class TileWork extends Suite {
    @Param({"1000", "100000"})
    public int entities;

    Occupants occupants;

    abstract long batch(Occupants occupants);

    @Setup
    public void setUp(BenchmarkParams params) {
        occupants = Occupants.of(Contenders.nameOf(params), entities);
    }

    @Benchmark
    public long quiver() {
        return batch(occupants);
    }

    @Benchmark
    public long hashMap() {
        return batch(occupants);
    }

    @Benchmark
    public long fastutil() {
        return batch(occupants);
    }
}
