package quiver.bench.areas;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.areas.Areas;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.bench.sight.SquidWindow;
import quiver.tiles.Compass;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.worldgen.Caves;

/**
 * One ball or right-angled cone from a random tile of a cave. SquidLib runs the cast behind its area classes, on a window.
 * That spares it their map of coordinates, and the test that leaves walls out.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class Aim extends Suite {
    private static final int SIDE = 256;
    private static final int STARTS = 4096;
    private static final int DEGREES = 90;

    @Param({"ball", "cone"})
    public String shape;

    @Param("6")
    public int radius;

    private int[] starts;
    private final TileSet area = new TileSet();
    private Areas areas;
    private SquidWindow squid;
    private boolean cone;
    private int cast;

    @Setup
    public void prepare() {
        Terrain terrain = Caves.generate(SIDE, SIDE, 1);
        starts = FloorTiles.draw(terrain, STARTS);
        areas = new Areas(terrain);
        squid = new SquidWindow(terrain, radius);
        cone = shape.equals("cone");
    }

    @Benchmark
    public TileSet quiver() {
        int start = nextStart();
        int x = Tile.x(start);
        int y = Tile.y(start);
        return cone
                ? areas.cone(x, y, x + Compass.dx(facing()), y + Compass.dy(facing()), radius, DEGREES, area)
                : areas.ball(x, y, radius, area);
    }

    @Benchmark
    public double[][] squidLib() {
        int start = nextStart();
        return cone ? squid.coneAt(start, 360.0 * facing() / Compass.DIRECTIONS, DEGREES) : squid.stepTo(start);
    }

    private int nextStart() {
        return starts[++cast & (STARTS - 1)];
    }

    private int facing() {
        return cast & (Compass.DIRECTIONS - 1);
    }
}
