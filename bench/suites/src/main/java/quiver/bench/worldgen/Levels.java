package quiver.bench.worldgen;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.worldgen.LevelKind;

/** A kind and size of level, and a new seed for each one made. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public abstract class Levels extends Suite {
    @Param({"OVERWORLD", "CAVES", "ROOMS"})
    public LevelKind kind;

    @Param({"256", "1024", "4096"})
    public int side;

    long seed;
}
