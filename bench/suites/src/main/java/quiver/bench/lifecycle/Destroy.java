package quiver.bench.lifecycle;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import quiver.bench.movers.MoverFrames;
import quiver.bench.movers.Movers;

/** A frame that empties a full world. */
public class Destroy extends MoverFrames {
    @Param({"100000"})
    public int entities;

    @Override
    protected Movers populate(String contender) {
        Movers emptied = Movers.of(contender, entities, false);
        emptied.despawnAll();
        emptied.frame();
        return emptied;
    }

    @Setup(Level.Invocation)
    public void fill() {
        movers.spawnAll();
        movers.frame();
    }

    @Override
    protected void frame() {
        movers.despawnAll();
        movers.frame();
    }

    @Benchmark
    public void quiverBulk() {
        frame();
    }
}
