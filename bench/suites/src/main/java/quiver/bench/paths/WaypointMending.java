package quiver.bench.paths;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.paths.WaypointFinder;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

/** A tile of a cave with mud becomes wall or floor and is put back, and the waypoint graph is mended after each change. */
@State(Scope.Thread)
public class WaypointMending extends Suite {
    /** A prime, so that the changes visit every tile. */
    private static final int HOP = 7919;

    @Param({"512", "1024"})
    public int side;

    private Terrain cave;
    private WaypointFinder finder;
    private int place;

    @Setup
    public void setUp() {
        cave = MuddyPaths.muddyCave(side);
        finder = new WaypointFinder(new WalkMap(cave, Moves.EIGHT_WAY));
        finder.prepare();
    }

    @Benchmark
    public void quiver() {
        place = (place + HOP) % (side * side);
        int x = place % side;
        int y = place / side;
        TerrainType before = cave.get(x, y);
        cave.set(x, y, before.walkable() ? TerrainType.WALL : TerrainType.FLOOR);
        finder.prepare();
        cave.set(x, y, before);
        finder.prepare();
    }
}
