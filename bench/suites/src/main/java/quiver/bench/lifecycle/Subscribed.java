package quiver.bench.lifecycle;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;
import quiver.bench.mixed.ArtemisMixture;
import quiver.bench.mixed.Mixture;
import quiver.bench.movers.Movers;

/** A frame that only replaces entities of ordinary components, in a world with 200 more subscriptions. */
@State(Scope.Thread)
public class Subscribed extends Suite {
    @Param({"100000"})
    public int entities;

    @Param({"1", "1%"})
    public String replaced = "";

    private ArtemisMixture mixture;
    private int replacedPerFrame;

    @Setup
    public void setUp(BenchmarkParams params) {
        replacedPerFrame = Movers.countOf(replaced, entities);
        mixture = (ArtemisMixture) Mixture.of(Contenders.nameOf(params), entities);
        mixture.subscribe(200);
        // The first frame after subscribing sizes the new lists.
        mixture.replace(replacedPerFrame);
    }

    @Benchmark
    public void quiverOrdinary() {
        mixture.replace(replacedPerFrame);
    }

    @Benchmark
    public void artemis() {
        mixture.replace(replacedPerFrame);
    }
}
