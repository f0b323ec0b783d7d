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

/** The first creature or trap on a random tile. */
@State(Scope.Thread)
@OperationsPerInvocation(Occupants.BATCH)
public class MaskQuery extends Suite {
    @Param({"1000", "100000"})
    public int entities;

    private Occupants occupants;

    @Setup
    public void setUp(BenchmarkParams params) {
        occupants = Occupants.of(Contenders.nameOf(params), entities);
    }

    @Benchmark
    public long quiver() {
        return occupants.maskQueries();
    }

    @Benchmark
    public long hashMap() {
        return occupants.maskQueries();
    }

    @Benchmark
    public long fastutil() {
        return occupants.maskQueries();
    }
}
