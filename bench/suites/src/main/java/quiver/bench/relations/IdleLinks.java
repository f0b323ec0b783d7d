package quiver.bench.relations;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;

/** A frame in which no link changes. */
@State(Scope.Thread)
public class IdleLinks extends Suite {
    @Param({"1000", "1000000"})
    public int links;

    private Inventories world;

    @Setup
    public void fill(BenchmarkParams params) {
        world = Inventories.of(Contenders.nameOf(params), links);
    }

    @Benchmark
    public void quiver() {
        world.frame();
    }

    @Benchmark
    public void artemis() {
        world.frame();
    }
}
