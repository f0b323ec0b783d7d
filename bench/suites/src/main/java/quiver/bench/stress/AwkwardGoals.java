package quiver.bench.stress;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.paths.DistanceField;
import quiver.paths.Moves;
import quiver.paths.Occupancy;
import quiver.paths.Pathfinder;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** Goals that are ringed by creatures, lie in a bog, or come and go among thousands. None should cost the whole map. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class AwkwardGoals extends Suite {
    private static final int GOAL = 100;
    private static final int TILES_PER_GOAL = 100;
    private static final Occupancy RING = (x, y) -> Math.max(Math.abs(x - GOAL), Math.abs(y - GOAL)) == 1;

    @Param({"256", "1024"})
    public int side;

    private Pathfinder finder;
    private DistanceField field;
    private int[] goals;
    private int next;

    @Setup
    public void setUp() {
        Terrain terrain = new Terrain(side, side, TerrainType.FLOOR);
        terrain.set(GOAL, GOAL, new TerrainType("bog", true, true, true, TerrainType.MAX_COST));
        WalkMap map = new WalkMap(terrain, Moves.EIGHT_WAY);
        finder = new Pathfinder(map);
        field = new DistanceField(map);
        goals = FloorTiles.draw(terrain, side * side / TILES_PER_GOAL);
        for (int goal : goals) {
            field.addGoal(Tile.x(goal), Tile.y(goal));
        }
    }

    @Benchmark
    public int quiverRinged() {
        return finder.firstStep(GOAL + 9, GOAL + 5, GOAL, GOAL, RING);
    }

    @Benchmark
    public int quiverInBog() {
        return finder.firstStep(GOAL + 9, GOAL + 5, GOAL, GOAL);
    }

    /** One goal is taken and another put back. */
    @Benchmark
    public DistanceField quiverTurnover() {
        field.addGoal(Tile.x(goals[next]), Tile.y(goals[next]));
        next = (next + 1) % goals.length;
        field.removeGoal(Tile.x(goals[next]), Tile.y(goals[next]));
        field.update();
        return field;
    }
}
