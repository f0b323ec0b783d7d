package quiver.bench.churn;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;
import quiver.bench.movers.Movers;

/** A frame that replaces one entity, or one in a hundred, and then moves them all. */
@State(Scope.Thread)
public class ReplaceAndMove extends Suite {
    @Param({"100000", "1000000"})
    public int entities;

    @Param({"1", "1%"})
    public String replaced = "";

    private Movers movers;
    private int count;

    @Setup
    public void setUp(BenchmarkParams params) {
        movers = Movers.of(Contenders.nameOf(params), entities, true);
        count = Movers.countOf(replaced, entities);
    }

    @Benchmark
    public void quiver() {
        frame();
    }

    @Benchmark
    public void artemisPooled() {
        frame();
    }

    @Benchmark
    public void artemisPlain() {
        frame();
    }

    @Benchmark
    public void dominion() {
        frame();
    }

    private void frame() {
        movers.replace(count);
        movers.frame();
    }
}
