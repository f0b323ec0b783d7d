package quiver.bench.sight;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.tiles.Terrain;

/** One step on some ground. Quiver also finds and publishes the delta; SquidLib, which has none, only casts. */
@State(Scope.Thread)
public abstract class StepContest extends Suite {
    @Param({"8", "12", "20", "60"})
    public int radius;

    private Walk walk;
    private QuiverWalker walker;
    private SquidWindow window;

    abstract Terrain terrain() throws IOException;

    @Setup
    public void prepare() throws IOException {
        Terrain terrain = terrain();
        walk = new Walk(terrain);
        walker = new QuiverWalker(terrain, radius);
        window = new SquidWindow(terrain, radius);
    }

    @Benchmark
    public int quiver() {
        return walker.stepTo(walk.nextTile());
    }

    @Benchmark
    public double[][] squidLib() {
        return window.stepTo(walk.nextTile());
    }
}
