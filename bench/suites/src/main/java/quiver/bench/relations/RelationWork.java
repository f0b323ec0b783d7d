package quiver.bench.relations;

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
@OperationsPerInvocation(Inventories.BATCH)
public abstract class RelationWork extends Suite {
    @Param({"1000", "1000000"})
    public int links;

    Inventories inventories;

    abstract long batch();

    @Setup
    public void setUp(BenchmarkParams params) {
        inventories = Inventories.of(Contenders.nameOf(params), links);
    }

    @Benchmark
    public long quiver() {
        return batch();
    }

    @Benchmark
    public long artemis() {
        return batch();
    }

    @Benchmark
    public long fastutil() {
        return batch();
    }
}
