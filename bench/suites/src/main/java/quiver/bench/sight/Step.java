package quiver.bench.sight;

import org.openjdk.jmh.annotations.Param;
import quiver.tiles.Terrain;

/** A step in a cave, where little is seen, and in a forest, where sight splits into many slivers. */
@SuppressWarnings("NullAway.Init")
public class Step extends StepContest {
    @Param({"cave", "forest"})
    public String ground;

    @Override
    Terrain terrain() {
        return Grounds.named(ground, 256);
    }
}
