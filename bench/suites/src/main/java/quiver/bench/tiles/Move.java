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

/** A random entity steps to a neighbouring tile. */
@State(Scope.Thread)
@OperationsPerInvocation(Occupants.BATCH)
public class Move extends Suite {
    @Param({"1000", "100000"})
    public int entities;

    private Occupants occupants;

    @Setup
    public void setUp(BenchmarkParams params) {
        occupants = Occupants.of(Contenders.nameOf(params), entities);
    }

    @Benchmark
    public long quiver() {
        return occupants.moves();
    }

    @Benchmark
    public long hashMap() {
        return occupants.moves();
    }

    @Benchmark
    public long fastutil() {
        return occupants.moves();
    }
}
