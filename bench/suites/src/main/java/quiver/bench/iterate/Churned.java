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

/** A frame after twice the population has been replaced. Ashley is left out: it takes linear time to remove an entity. */
@State(Scope.Thread)
public class Churned extends Suite {
    @Param({"1000", "100000", "1000000"})
    public int entities;

    private Movers movers;

    @Setup
    public void setUp(BenchmarkParams params) {
        movers = Movers.of(Contenders.nameOf(params), entities, true);
        for (int frame = 0; frame < 40; frame++) {
            movers.replace(entities / 20);
            movers.frame();
        }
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
    public void bare() {
        movers.frame();
    }
}
