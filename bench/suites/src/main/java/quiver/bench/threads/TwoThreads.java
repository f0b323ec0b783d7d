package quiver.bench.threads;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;
import quiver.parallel.Workers;

/** The same work with two workers and with one. */
@State(Scope.Thread)
public abstract class TwoThreads extends Suite {
    private Workers workers;

    protected abstract void prepare(Workers workers);

    /** Returns anything that depends on the work. */
    protected abstract long work();

    @Setup
    public void setUp(BenchmarkParams params) {
        workers = new Workers(Contenders.nameOf(params).equals("oneThread") ? 1 : 2);
        prepare(workers);
    }

    @TearDown
    public void tearDown() {
        workers.close();
    }

    @Benchmark
    public long quiver() {
        return work();
    }

    @Benchmark
    public long oneThread() {
        return work();
    }
}
