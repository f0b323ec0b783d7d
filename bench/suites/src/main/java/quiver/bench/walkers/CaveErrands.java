package quiver.bench.walkers;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;
import quiver.tiles.Terrain;
import quiver.worldgen.Caves;

/** The time that a crowd on a tenth of a cave's floor takes to compute until 100 more have arrived. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class CaveErrands extends Suite {
    private static final int SIDE = 96;
    private static final int ARRIVALS = 100;
    private static final int SETTLING_STEPS = 300;

    @Param({"true", "false"})
    public boolean swaps;

    private Errands errands;
    private long wanted;

    @Setup
    public void setUp(BenchmarkParams params) {
        Terrain cave = Caves.generate(SIDE, SIDE, 1);
        errands = Contenders.nameOf(params).equals("quiver")
                ? new QuiverErrands(cave, swaps)
                : new PlainPibt(cave, swaps);
        for (int step = 0; step < SETTLING_STEPS; step++) {
            errands.step();
        }
        wanted = errands.arrivals;
    }

    @Benchmark
    public long quiver() {
        return deliver();
    }

    @Benchmark
    public long plainPibt() {
        return deliver();
    }

    private long deliver() {
        wanted += ARRIVALS;
        while (errands.arrivals < wanted) {
            errands.step();
        }
        return errands.arrivals;
    }
}
