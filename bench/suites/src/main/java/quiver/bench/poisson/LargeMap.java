package quiver.bench.poisson;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.worldgen.PoissonDisk;
import squidpony.squidmath.Coord;
import squidpony.squidmath.IRNG;
import squidpony.squidmath.OrderedSet;
import squidpony.squidmath.RNG;

/** A full sample of 1024x1024 tiles, with a new seed each time. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class LargeMap extends Suite {
    static final int SIDE = 1024;

    /** SquidLib's own default. It leaves gaps, which more tries would take longer to close. */
    private static final int TRIES = 10;

    @Param({"3", "8", "24"})
    public int radius;

    private final PoissonDisk disk = new PoissonDisk(SIDE, SIDE);
    private final IRNG random = new RNG(1);
    private long seed;

    @Setup
    public void setUp() {
        Coord.expandPoolTo(SIDE, SIDE);
    }

    @Benchmark
    public PoissonDisk quiver() {
        disk.sample(radius, seed++);
        return disk;
    }

    @Benchmark
    public OrderedSet<Coord> squidLib() {
        return squidpony.squidmath.PoissonDisk.sampleRectangle(
                Coord.get(0, 0), Coord.get(SIDE - 1, SIDE - 1), radius, SIDE, SIDE, TRIES, random);
    }
}
