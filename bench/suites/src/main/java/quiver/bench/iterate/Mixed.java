package quiver.bench.iterate;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;
import quiver.bench.mixed.Mixture;

/** A frame of seven systems over 64 compositions, before and after twice the population has been replaced. */
@State(Scope.Thread)
public class Mixed extends Suite {
    @Param({"100000"})
    public int entities;

    @Param({"false", "true"})
    public boolean churned;

    private Mixture mixture;

    @Setup
    public void setUp(BenchmarkParams params) {
        mixture = Mixture.of(Contenders.nameOf(params), entities);
        if (churned) {
            mixture.churn();
        }
    }

    @Benchmark
    public void quiver() {
        mixture.frame();
    }

    @Benchmark
    public void artemis() {
        mixture.frame();
    }

    @Benchmark
    public void dominion() {
        mixture.frame();
    }
}
