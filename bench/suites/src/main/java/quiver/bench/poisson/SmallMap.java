package quiver.bench.poisson;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** 80x80 tiles, the size of a classic dungeon. */
public class SmallMap extends Sampling {
    private static final int SAMPLES_FOR_MEAN = 100;

    @Param({"3", "5"})
    public int radius;

    int count;

    public SmallMap() {
        super(80);
    }

    @Setup
    public void setUp() {
        int total = 0;
        for (int sample = 0; sample < SAMPLES_FOR_MEAN; sample++) {
            total += disk.sample(radius, sample);
        }
        count = total * 9 / 10 / SAMPLES_FOR_MEAN;
    }

    @Override
    int radius() {
        return radius;
    }

    /** An exact number of points, nine tenths of a full sample's, evenly spread. */
    @Benchmark
    public int quiverSpread() {
        return disk.spread(count, radius, seed++);
    }
}
