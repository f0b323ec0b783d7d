package quiver.bench.fields;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.paths.DistanceField;
import quiver.paths.Moves;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/** A field of range 20 around a goal that is somewhere else each time. It should cost the same on any map. */
@State(Scope.Thread)
public class NearField extends Suite {
    private static final int GOALS = 4096;

    @Param({"256", "2048"})
    public int side;

    private DistanceField field;
    private int[] goals;
    private int turn;

    @Setup
    public void setUp() {
        Terrain cave = Caves.generate(side, side, 1);
        goals = FloorTiles.draw(cave, GOALS);
        field = new DistanceField(cave, Moves.EIGHT_WAY);
        field.limitRange(20);
    }

    @Benchmark
    public DistanceField quiver() {
        int goal = goals[turn++ % GOALS];
        field.setGoal(Tile.x(goal), Tile.y(goal));
        field.update();
        return field;
    }
}
