package quiver.bench.threads;

import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;
import quiver.bench.HuntLevels;
import quiver.parallel.Workers;
import quiver.world.QuiverWorld;

/** A whole frame of the reference game. The long warm-up lets the arrows reach their usual numbers. */
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init")
public class GameFrame extends TwoThreads {
    @Param({"100", "10000", "100000"})
    public int creatures;

    private QuiverWorld world;

    @Override
    protected void prepare(Workers workers) {
        world = HuntLevels.inCaves(creatures, workers).world();
    }

    @Override
    protected long work() {
        world.process();
        return world.entityCount();
    }
}
