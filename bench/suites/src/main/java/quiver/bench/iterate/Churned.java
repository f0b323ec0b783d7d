package quiver.bench.iterate;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import quiver.bench.movers.MoverFrames;
import quiver.bench.movers.Movers;

/** A frame after twice the population has been replaced. */
public class Churned extends MoverFrames {
    @Param({"1000", "100000", "1000000"})
    public int entities;

    @Override
    protected Movers populate(String contender) {
        Movers movers = Movers.of(contender, entities, true);
        for (int frame = 0; frame < 40; frame++) {
            movers.replace(entities / 20);
            movers.frame();
        }
        return movers;
    }

    @Benchmark
    public void bare() {
        frame();
    }
}
