package quiver.bench.collision;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.openjdk.jmh.annotations.Benchmark;

/** Everything in a blast of radius 3, and whether there is room for a rock. */
public class Overlap extends Scatter {
    private final LongArrayList found = new LongArrayList();

    @Benchmark
    public long quiverCircle() {
        goAnywhere();
        return colliders.overlapCircle(x, y, 3, found);
    }

    @Benchmark
    public long quiverNearTemplate() {
        goNearAnInstance();
        return colliders.overlapTemplate(ROCK, x, y);
    }
}
