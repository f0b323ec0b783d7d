package quiver.bench.iterate;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import quiver.bench.movers.MoverFrames;
import quiver.bench.movers.Movers;

/** A frame of entities that were created in one go. */
public class Fresh extends MoverFrames {
    @Param({"1000", "100000", "1000000"})
    public int entities;

    @Override
    protected Movers populate(String contender) {
        return Movers.of(contender, entities, true);
    }

    @Benchmark
    public void ashley() {
        frame();
    }

    @Benchmark
    public void bare() {
        frame();
    }
}
