package quiver.bench.particles;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;

/** One frame of a {@link Swarm}, in which about one particle in 120 dies and is replaced. */
@State(Scope.Thread)
public class Update extends Suite {
    @Param({"100", "100000"})
    public int particles;

    private Swarm swarm;

    @Setup
    public void setUp(BenchmarkParams params) {
        swarm = Swarm.settled(Contenders.nameOf(params), particles);
    }

    @Benchmark
    public int quiver() {
        return swarm.frame();
    }

    @Benchmark
    public int quiverBouncingInCaves() {
        return swarm.frame();
    }

    @Benchmark
    public int libgdx() {
        return swarm.frame();
    }
}
