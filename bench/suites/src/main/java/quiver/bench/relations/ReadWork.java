package quiver.bench.relations;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Questions, for which flat arrays show how much of the time is the caller's own loop. */
@OperationsPerInvocation(Inventories.BATCH)
public abstract class ReadWork extends RelationWork {
    @Benchmark
    public long bare() {
        return batch();
    }
}
