package quiver.bench;

import org.openjdk.jmh.infra.BenchmarkParams;

/** Lets one state class set up only the contender that is about to be measured. */
public final class Contenders {
    private Contenders() {}

    /** The name of the benchmark method. */
    public static String nameOf(BenchmarkParams params) {
        String benchmark = params.getBenchmark();
        return benchmark.substring(benchmark.lastIndexOf('.') + 1);
    }
}
