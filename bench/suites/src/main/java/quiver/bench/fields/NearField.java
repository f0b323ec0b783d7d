package quiver.bench.fields;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import quiver.paths.DistanceField;
import quiver.paths.Moves;
import quiver.worldgen.Caves;

/** An eight-way field of range 20. It should cost the same on any map. */
public class NearField extends MovingGoal {
    private static final int GOALS = 4096;

    @Param({"256", "2048"})
    public int side;

    @Setup
    public void setUp() {
        DistanceField field = new DistanceField(Caves.generate(side, side, 1), Moves.EIGHT_WAY);
        field.limitRange(20);
        measure(field, GOALS);
    }
}
