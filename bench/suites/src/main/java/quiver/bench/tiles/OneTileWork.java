package quiver.bench.tiles;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Work on one tile, for which a bare array is the limit. */
@OperationsPerInvocation(Occupants.BATCH)
public abstract class OneTileWork extends TileWork {
    @Benchmark
    public long bare() {
        return batch(occupants);
    }
}
