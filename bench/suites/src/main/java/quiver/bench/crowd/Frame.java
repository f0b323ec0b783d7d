package quiver.bench.crowd;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;

/** One frame of 1/60 s in a cave with 42 tiles a creature. Each creature acts about five times a second. */
@State(Scope.Thread)
public class Frame extends Suite {
    private static final int SETTLING_FRAMES = 30;

    @Param({"1000", "10000", "100000"})
    public int creatures;

    private Crowd crowd;

    @Setup
    public void setUp(BenchmarkParams params) {
        crowd = Crowd.of(Contenders.nameOf(params), creatures);
        for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
            crowd.frame();
        }
    }

    @Benchmark
    public long quiver() {
        return frame();
    }

    @Benchmark
    public long quiverKeepingViews() {
        return frame();
    }

    @Benchmark
    public long artemis() {
        return frame();
    }

    private long frame() {
        crowd.frame();
        return crowd.looks;
    }
}
