package quiver.bench.iterate;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;
import quiver.bench.movers.Movers;

/** A frame of entities that were created in one go. */
@State(Scope.Thread)
public class Fresh extends Suite {
    @Param({"1000", "100000", "1000000"})
    public int entities;

    private Movers movers;

    @Setup
    public void setUp(BenchmarkParams params) {
        movers = Movers.of(Contenders.nameOf(params), entities, true);
    }

    @Benchmark
    public void quiver() {
        movers.frame();
    }

    @Benchmark
    public void artemisPooled() {
        movers.frame();
    }

    @Benchmark
    public void artemisPlain() {
        movers.frame();
    }

    @Benchmark
    public void dominion() {
        movers.frame();
    }

    @Benchmark
    public void ashley() {
        movers.frame();
    }

    @Benchmark
    public void bare() {
        movers.frame();
    }
}
