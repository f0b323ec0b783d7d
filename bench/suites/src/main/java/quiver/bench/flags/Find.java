package quiver.bench.flags;

import com.artemis.utils.IntBag;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;

/** Lists the entities that have one status and lack another. */
@State(Scope.Thread)
public class Find extends Suite {
    @Param({"100000"})
    public int entities;

    /** About how many entities have each status. */
    @Param({"100", "10000"})
    public int flagged;

    private Statuses statuses;

    @Setup
    public void setUp(BenchmarkParams params) {
        statuses = Statuses.of(Contenders.nameOf(params), entities);
        statuses.flip(flagged * Statuses.KINDS);
    }

    @Benchmark
    public IntBag quiver() {
        return statuses.ablaze();
    }

    @Benchmark
    public IntBag bare() {
        return statuses.ablaze();
    }
}
