package quiver.bench.lifecycle;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import quiver.bench.movers.MoverFrames;
import quiver.bench.movers.Movers;

/** A frame that fills an empty world, which has been full before. */
public class Create extends MoverFrames {
    @Param({"100000"})
    public int entities;

    @Override
    protected Movers populate(String contender) {
        return Movers.of(contender, entities, false);
    }

    @Setup(Level.Invocation)
    public void empty() {
        movers.despawnAll();
        movers.frame();
    }

    @Override
    protected void frame() {
        movers.spawnAll();
        movers.frame();
    }

    @Benchmark
    public void quiverBulk() {
        frame();
    }
}
