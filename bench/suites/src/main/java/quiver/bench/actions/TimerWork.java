package quiver.bench.actions;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import quiver.bench.Contenders;
import quiver.bench.Suite;

/** The sizes of this suite, and the set-up of whichever contender is measured. */
@State(Scope.Thread)
public abstract class TimerWork extends Suite {
    @Param({"100", "10000", "1000000"})
    public int pending;

    Timers timers;

    @Setup
    public void setUp(BenchmarkParams params) {
        timers = Timers.of(Contenders.nameOf(params), pending);
    }
}
