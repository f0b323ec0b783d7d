package quiver.bench.relations;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Changes, in which containment and Artemis without its manager differ from the other contenders. */
@OperationsPerInvocation(Inventories.BATCH)
public abstract class ChangeWork extends RelationWork {
    @Benchmark
    public long quiverContainment() {
        return batch();
    }

    @Benchmark
    public long artemisByHand() {
        return batch();
    }
}
