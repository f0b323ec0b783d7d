package quiver.bench.sight;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.sight.FieldOfView;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/** One view with nothing stored, on both sides of each radius at which the caster changes its method. */
@SuppressWarnings("NullAway.Init")
@State(Scope.Thread)
public class Cast extends Suite {
    @Param({"cave", "forest"})
    public String ground;

    @Param({"8", "9", "12", "13", "20", "60"})
    public int radius;

    private final TileSet view = new TileSet();
    private Walk walk;
    private FieldOfView fieldOfView;
    private SquidWindow window;

    @Setup
    public void prepare() {
        Terrain terrain = Grounds.named(ground, 256);
        walk = new Walk(terrain);
        fieldOfView = new FieldOfView(terrain);
        window = new SquidWindow(terrain, radius);
    }

    @Benchmark
    public TileSet quiver() {
        int tile = walk.nextTile();
        fieldOfView.cast(Tile.x(tile), Tile.y(tile), radius, view);
        return view;
    }

    @Benchmark
    public double[][] squidLib() {
        return window.stepTo(walk.nextTile());
    }
}
