package quiver.bench.movers;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;

/** One frame in each library. Ashley takes linear time to remove an entity, so it runs only where none is removed. */
@State(Scope.Thread)
public abstract class MoverFrames extends Suite {
    /** How many entities each frame replaces first. */
    protected int replacedPerFrame;

    protected Movers movers;

    protected abstract Movers populate(String contender);

    @Setup
    public void setUp(BenchmarkParams params) {
        movers = populate(Contenders.nameOf(params));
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

    protected void frame() {
        movers.replace(replacedPerFrame);
        movers.frame();
    }
}
