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
    private QuiverWorld world;

    /** Plays until the camp is full, so that every measured frame has the same crowd. */
    @Setup
    public void settle() {
        world = QuiverWorld.builder().with(new Colony(1, 128, 32)).build();
        while (!world.getSystem(Camp.class).isFull()) {
            world.process();
        }
    }

    @Benchmark
    public void frame() {
        world.process();
    }
}
