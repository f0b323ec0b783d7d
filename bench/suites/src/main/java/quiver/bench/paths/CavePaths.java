package quiver.bench.paths;

import org.openjdk.jmh.annotations.Param;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.worldgen.Caves;

/** Four-way routes between random tiles of a cave. */
public class CavePaths extends PathContest {
    @Param({"256", "512"})
    public int side;

    @Override
    WalkMap walkMap() {
        return new WalkMap(Caves.generate(side, side, 1), Moves.FOUR_WAY);
    }
}
