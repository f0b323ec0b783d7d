package quiver.bench.lifecycle;

import org.openjdk.jmh.annotations.Benchmark;
import quiver.bench.movers.Extra;
import quiver.bench.movers.Movers;

/** Adds and removes a part that has no fields. */
public class Tag extends AddAndRemove {
    @Override
    Extra extraOf(Movers population) {
        return population.tag();
    }

    @Benchmark
    public void quiverFlag() {
        frame();
    }
}
