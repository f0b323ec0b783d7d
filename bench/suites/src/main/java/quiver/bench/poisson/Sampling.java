package quiver.bench.poisson;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.worldgen.PoissonDisk;
import squidpony.squidmath.Coord;
import squidpony.squidmath.IRNG;
import squidpony.squidmath.OrderedSet;
import squidpony.squidmath.RNG;

/** A full sample of a square map, with a new seed each time. */
@State(Scope.Thread)
public abstract class Sampling extends Suite {
    /** SquidLib's own default. It leaves gaps, which more tries would take longer to close. */
    private static final int TRIES = 10;

    final PoissonDisk disk;
    long seed;

    private final int side;
    private final IRNG random = new RNG(1);

    Sampling(int side) {
        this.side = side;
        disk = new PoissonDisk(side, side);
        Coord.expandPoolTo(side, side);
    }

    abstract int radius();

    @Benchmark
    public int quiver() {
        return disk.sample(radius(), seed++);
    }

    @Benchmark
    public OrderedSet<Coord> squidLib() {
        return squidpony.squidmath.PoissonDisk.sampleRectangle(
                Coord.get(0, 0), Coord.get(side - 1, side - 1), radius(), side, side, TRIES, random);
    }
}
