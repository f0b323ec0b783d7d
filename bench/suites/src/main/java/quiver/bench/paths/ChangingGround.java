package quiver.bench.paths;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.paths.Moves;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/** One tile of a cave turns from wall to floor or back, and then a route is found between random tiles. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class ChangingGround extends Suite {
    private static final int SIDE = 256;
    private static final int TRIPS = 1024;

    /** So many tiles differ from the cave at any time. The oldest change is undone before a new one is made. */
    private static final int CHANGES_KEPT = 32;

    @Param({"false", "true"})
    public boolean muddy;

    private final RandomStream random = new RandomStream(1, "changes");
    private final int[] changed = new int[CHANGES_KEPT];
    private final TerrainType[] originals = new TerrainType[CHANGES_KEPT];
    private final Route route = new Route();
    private Terrain cave;
    private Pathfinder finder;
    private int[] ends;
    private int count;

    @Setup
    public void setUp() {
        cave = muddy ? MuddyPaths.muddyCave(SIDE) : Caves.generate(SIDE, SIDE, 1);
        ends = FloorTiles.draw(cave, 2 * TRIPS);
        finder = new Pathfinder(cave, Moves.EIGHT_WAY);
        Arrays.fill(originals, cave.get(0, 0));
    }

    @Benchmark
    public int quiver() {
        int slot = count / 2 % CHANGES_KEPT;
        if (count % 2 == 0) {
            cave.set(Tile.x(changed[slot]), Tile.y(changed[slot]), originals[slot]);
        } else {
            int x = random.nextInt(SIDE);
            int y = random.nextInt(SIDE);
            changed[slot] = Tile.of(x, y);
            originals[slot] = cave.get(x, y);
            cave.set(x, y, cave.isWalkable(x, y) ? TerrainType.WALL : TerrainType.FLOOR);
        }
        int from = ends[count];
        int to = ends[TRIPS + count];
        count = (count + 1) % TRIPS;
        finder.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), route);
        return route.steps();
    }
}
