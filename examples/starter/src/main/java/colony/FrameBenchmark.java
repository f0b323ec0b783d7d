package colony;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import quiver.world.QuiverWorld;

/** What a frame of a large colony costs. The gate compares it between two commits. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class FrameBenchmark {
    private static final int SETTLING_FRAMES = 3_600;

    private QuiverWorld world;

    /** The camp is full from the start and plays a minute first, so that early and late frames do the same work. */
    @Setup
    public void settle() {
        world = QuiverWorld.builder().with(new Colony(1, 128, 1_000, 1_000)).build();
        for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
            world.process();
        }
    }

    @Benchmark
    public void frame() {
        world.process();
    }
}
