package quiver.bench.fields;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.paths.DistanceField;
import quiver.tiles.Tile;

/** A field over a cave, to a goal that is somewhere else each time. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public abstract class MovingGoal extends Suite {
    private DistanceField field;
    private int[] goals;
    private int turn;

    void measure(DistanceField measured, int goalCount) {
        field = measured;
        goals = FloorTiles.draw(field.map().terrain(), goalCount);
    }

    int nextGoal() {
        return goals[turn++ % goals.length];
    }

    @Benchmark
    public DistanceField quiver() {
        int goal = nextGoal();
        field.setGoal(Tile.x(goal), Tile.y(goal));
        field.update();
        return field;
    }
}
