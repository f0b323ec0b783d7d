package quiver.bench.fields;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import quiver.paths.DistanceField;
import quiver.paths.Moves;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;
import squidpony.squidai.DijkstraMap;
import squidpony.squidgrid.Measurement;
import squidpony.squidmath.Coord;

/** The distance from every tile. */
@SuppressWarnings("NullAway.Init")
public class FullField extends MovingGoal {
    private static final int GOALS = 64;

    @Param({"256", "512"})
    public int side;

    @Param({"FOUR_WAY", "EIGHT_WAY"})
    public Moves moves;

    private DijkstraMap dijkstraMap;

    @Setup
    public void setUp() {
        Terrain cave = Caves.generate(side, side, 1);
        measure(new DistanceField(cave, moves), GOALS);

        Coord.expandPoolTo(side, side);
        char[][] level = new char[side][side];
        for (int x = 0; x < side; x++) {
            for (int y = 0; y < side; y++) {
                level[x][y] = cave.isWalkable(x, y) ? '.' : '#';
            }
        }
        dijkstraMap = new DijkstraMap(level, moves == Moves.FOUR_WAY ? Measurement.MANHATTAN : Measurement.EUCLIDEAN);
        // One wall is enough to block a diagonal step.
        dijkstraMap.setBlockingRequirement(1);
    }

    /** Uses the one scan that does not copy its result. */
    @Benchmark
    public double[][] squidLib() {
        int goal = nextGoal();
        dijkstraMap.clearGoals();
        dijkstraMap.resetMap();
        dijkstraMap.setGoal(Tile.x(goal), Tile.y(goal));
        dijkstraMap.scan(null, null, false);
        return dijkstraMap.gradientMap;
    }
}
