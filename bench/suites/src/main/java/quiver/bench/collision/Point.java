package quiver.bench.collision;

import org.openjdk.jmh.annotations.Benchmark;

/** What is at a point. */
public class Point extends Scatter {
    @Benchmark
    public long quiver() {
        goAnywhere();
        return colliders.at(x, y);
    }

    @Benchmark
    public long quiverNear() {
        goNearAnInstance();
        return colliders.at(x, y);
    }
}
