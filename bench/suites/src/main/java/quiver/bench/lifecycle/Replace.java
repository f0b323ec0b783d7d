package quiver.bench.lifecycle;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import quiver.bench.movers.MoverFrames;
import quiver.bench.movers.Movers;

/** A frame that only replaces entities. The moving system is registered but disabled. */
public class Replace extends MoverFrames {
    @Param({"100000"})
    public int entities;

    @Param({"1", "1%"})
    public String replaced = "";

    @Override
    protected Movers populate(String contender) {
        replacedPerFrame = Movers.countOf(replaced, entities);
        return Movers.of(contender, entities, false);
    }

    @Benchmark
    public void quiverOrdinary() {
        frame();
    }
}
