package quiver.bench.poisson;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Dice;
import quiver.bench.Suite;
import quiver.worldgen.PoissonDisk;

/**
 * The same number of points on 80x80 tiles, with a new seed each time. Rejection sampling may never reach the number
 * in another full sample, since its own can jam with fewer, so it is asked for nine tenths of the mean.
 */
@State(Scope.Thread)
public class SmallMap extends Suite {
    static final int SIDE = 80;

    private static final int SAMPLES_FOR_MEAN = 100;

    @Param({"3", "5"})
    public int radius;

    final PoissonDisk disk = new PoissonDisk(SIDE, SIDE);
    final int[] xs = new int[SIDE * SIDE];
    final int[] ys = new int[SIDE * SIDE];
    int count;
    private long seed;

    @Setup
    public void setUp() {
        int total = 0;
        for (int sample = 0; sample < SAMPLES_FOR_MEAN; sample++) {
            total += disk.sample(radius, sample);
        }
        count = total * 9 / 10 / SAMPLES_FOR_MEAN;
    }

    /** A full sample, which has more points than the peer is asked for. */
    @Benchmark
    public int quiver() {
        return disk.sample(radius, seed++);
    }

    /** Exactly as many as the peer, and evenly spread, which takes several rounds. */
    @Benchmark
    public int quiverSpread() {
        return disk.spread(count, radius, seed++);
    }

    /** Tries random tiles against every point so far, in plain arrays and without a square root. */
    @Benchmark
    public int rejection() {
        int size = 0;
        // In the rare case of a jam, it gives up.
        for (int misses = 0; size < count && misses < SIDE * SIDE; ) {
            seed = Dice.roll(seed);
            int x = Dice.below(seed, SIDE);
            seed = Dice.roll(seed);
            int y = Dice.below(seed, SIDE);
            if (isClear(x, y, size)) {
                xs[size] = x;
                ys[size++] = y;
                misses = 0;
            } else {
                misses++;
            }
        }
        return size;
    }

    private boolean isClear(int x, int y, int size) {
        int squaredRadius = radius * radius;
        for (int i = 0; i < size; i++) {
            int dx = xs[i] - x;
            int dy = ys[i] - y;
            if (dx * dx + dy * dy < squaredRadius) {
                return false;
            }
        }
        return true;
    }
}
