package quiver.bench.iterate;

import org.openjdk.jmh.annotations.Param;
import quiver.bench.movers.MoverFrames;
import quiver.bench.movers.Movers;

/** Reads every entity's position in random order. Quiver checks each handle, and Artemis' ids have no such check. */
public class LookUp extends MoverFrames {
    @Param({"100000", "1000000"})
    public int entities;

    /** Keeps the JIT from dropping the reads. */
    public long sum;

    @Override
    protected Movers populate(String contender) {
        Movers population = Movers.of(contender, entities, false);
        population.scatter();
        return population;
    }

    @Override
    protected void frame() {
        sum = movers.lookUpAll();
    }
}
