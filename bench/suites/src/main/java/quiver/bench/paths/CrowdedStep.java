package quiver.bench.paths;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.paths.Moves;
import quiver.paths.Occupancy;
import quiver.paths.Pathfinder;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.worldgen.Caves;

/** One creature's next step towards a tile up to 8 away, with one tile in 16 occupied. The map's size should not matter. */
@State(Scope.Thread)
public class CrowdedStep extends Suite {
    private static final int WALKERS = 1 << 14;
    private static final int SIGHT = 8;

    @Param({"256", "2048"})
    public int side;

    private final RandomStream random = new RandomStream(1, "goals");
    private Pathfinder finder;
    private Occupancy crowd;
    private int[] walkers;

    @Setup
    public void setUp() {
        Terrain cave = Caves.generate(side, side, 1);
        walkers = FloorTiles.draw(cave, WALKERS);
        TileSet occupied = new TileSet(side, side);
        for (int tile : FloorTiles.draw(cave, cave.walkLayer().count() / 16)) {
            occupied.add(Tile.x(tile), Tile.y(tile));
        }
        crowd = occupied::contains;
        finder = new Pathfinder(cave, Moves.EIGHT_WAY);
        finder.limitWork(200);
    }

    @Benchmark
    public int quiver() {
        int walker = walkers[random.nextInt(WALKERS)];
        int x = Tile.x(walker);
        int y = Tile.y(walker);
        return finder.firstStep(x, y, x + random.between(-SIGHT, SIGHT), y + random.between(-SIGHT, SIGHT), crowd);
    }
}
