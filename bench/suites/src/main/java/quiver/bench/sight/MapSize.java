package quiver.bench.sight;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.tiles.Terrain;

/** The same step on a small map and a huge one. Forest looks the same at any size, which a cave does not. */
@State(Scope.Thread)
public class MapSize extends Suite {
    @Param({"128", "4096"})
    public int side;

    private Walk walk;
    private QuiverWalker walker;

    @Setup
    public void prepare() {
        Terrain terrain = Grounds.named("forest", side);
        walk = new Walk(terrain);
        walker = new QuiverWalker(terrain, 8);
    }

    @Benchmark
    public int quiver() {
        return walker.stepTo(walk.nextTile());
    }
}
