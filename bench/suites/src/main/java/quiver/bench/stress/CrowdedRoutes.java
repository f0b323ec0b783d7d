package quiver.bench.stress;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.paths.Moves;
import quiver.paths.Occupancy;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.worldgen.Caves;

/** A cheapest route between random tiles of a 512x512 cave, keeping off every creature. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class CrowdedRoutes extends Suite {
    private static final int SIDE = 512;
    private static final int TRIPS = 100;

    @Param({"FOUR_WAY", "EIGHT_WAY"})
    public Moves moves;

    /** With none, the search is given no occupancy. */
    @Param({"0", "1", "10", "60"})
    public int creaturesPerThousandTiles;

    private final Route route = new Route();
    private Pathfinder finder;
    private Occupancy crowd;

    /** The ends of the trips, and then the creatures. */
    private int[] tiles;

    @Setup
    public void setUp() {
        Terrain cave = Caves.generate(SIDE, SIDE, 1);
        tiles = FloorTiles.draw(cave, TRIPS + 1 + cave.walkLayer().count() * creaturesPerThousandTiles / 1000);
        TileSet occupied = new TileSet(SIDE, SIDE);
        for (int i = TRIPS + 1; i < tiles.length; i++) {
            occupied.add(Tile.x(tiles[i]), Tile.y(tiles[i]));
        }
        crowd = creaturesPerThousandTiles == 0 ? Occupancy.NONE : occupied::contains;
        finder = new Pathfinder(cave, moves);
        finder.prepare();
    }

    @Benchmark
    @OperationsPerInvocation(TRIPS)
    public int quiver() {
        int steps = 0;
        for (int i = 0; i < TRIPS; i++) {
            finder.find(Tile.x(tiles[i]), Tile.y(tiles[i]), Tile.x(tiles[i + 1]), Tile.y(tiles[i + 1]), crowd, route);
            steps += route.steps();
        }
        return steps;
    }
}
