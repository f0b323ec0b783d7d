package quiver.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.hunt.Counters;
import quiver.hunt.Setup;
import quiver.stats.Cost;
import quiver.stats.FrameStats;

/** What a run measured. Costs and counters cover the measured frames; the hash is of the state after the last. */
record RunReport(
        int frames,
        int warmup,
        int threads,
        int creatures,
        int width,
        int height,
        long seed,
        String stateHash,
        long allocatedBytes,
        FrameMicros frameMicros,
        List<SystemCost> systems,
        Counters counters,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BudgetResult budget) {

    record FrameMicros(double mean, double p50, double p99, double max) {}

    record SystemCost(String name, double meanMicros, double p99Micros, double maxMicros, long allocatedBytes) {
        static SystemCost of(Cost cost) {
            return new SystemCost(
                    cost.name(), cost.meanMicros(), cost.percentileMicros(99), cost.maxMicros(), cost.allocatedBytes());
        }
    }

    static RunReport of(Trial trial, FrameStats stats, Counters counters, @Nullable BudgetResult budget) {
        Cost frame = stats.frame();
        Setup setup = trial.game().expedition().setup();
        return new RunReport(
                (int) frame.frames(),
                trial.warmup(),
                trial.game().world().workers().count(),
                setup.hunters(),
                setup.width(),
                setup.height(),
                setup.seed(),
                trial.game().stateHash(),
                frame.allocatedBytes(),
                new FrameMicros(
                        frame.meanMicros(), frame.percentileMicros(50), frame.percentileMicros(99), frame.maxMicros()),
                Stream.concat(stats.systems().stream(), Stream.of(stats.upkeep()))
                        .map(SystemCost::of)
                        .toList(),
                counters,
                budget);
    }

    void printAsText(PrintWriter out) {
        out.printf(
                Locale.ROOT,
                "%,d creatures on %dx%d, seed %d: %,d frames after %,d of warm-up%s%n%n",
                creatures,
                width,
                height,
                seed,
                frames,
                warmup,
                threads == 1 ? "" : ", on " + threads + " threads");
        out.printf("%-18s %10s %10s %10s %7s %10s%n", "system", "mean us", "p99 us", "max us", "share", "bytes");
        systems.forEach(system -> printRow(out, system));
        printRow(out, new SystemCost("frame", frameMicros.mean, frameMicros.p99, frameMicros.max, allocatedBytes));
        out.printf(
                Locale.ROOT,
                "%n%,d moves, %,d views, %,d deaths, %,d actions%narrows: %,d fired, %,d broken, %,d dropped, %,d picked up%n",
                counters.moves(),
                counters.views(),
                counters.deaths(),
                counters.actionsFired(),
                counters.arrowsFired(),
                counters.arrowsBroken(),
                counters.arrowsDropped(),
                counters.arrowsPickedUp());
        out.printf("state hash %s%n", stateHash);
        if (budget != null) {
            out.println(budget.headline());
        }
    }

    private void printRow(PrintWriter out, SystemCost cost) {
        double share = frameMicros.mean == 0 ? 0 : 100 * cost.meanMicros / frameMicros.mean;
        out.printf(
                Locale.ROOT,
                "%-18s %,10.1f %,10.1f %,10.1f %6.1f%% %,10d%n",
                cost.name,
                cost.meanMicros,
                cost.p99Micros,
                cost.maxMicros,
                share,
                cost.allocatedBytes);
    }
}
