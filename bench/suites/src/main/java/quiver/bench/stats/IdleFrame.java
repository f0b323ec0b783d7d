package quiver.bench.stats;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.actions.ActionQueue;
import quiver.bench.Suite;
import quiver.stats.FrameStats;
import quiver.world.QuiverWorld;

/** A frame of one system with nothing to do, with and without statistics. */
@State(Scope.Thread)
public class IdleFrame extends Suite {
    @Param({"false", "true"})
    public boolean recorded;

    private final QuiverWorld world =
            QuiverWorld.builder().with(new ActionQueue()).build();

    @Setup
    public void setUp() {
        if (recorded) {
            FrameStats.record(world);
        }
    }

    @Benchmark
    public void quiver() {
        world.process();
    }
}
