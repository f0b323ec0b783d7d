package quiver.harness.gate;

import java.util.List;
import java.util.concurrent.TimeUnit;
import quiver.harness.fork.Declared;
import quiver.harness.gate.LoopRewriter.Fixture;

/**
 * The lengths that a benchmark's own declarations give its turns and iterations, in nanoseconds.
 *
 * @param declaredWarmup all the warm-up that it asks for, or 0
 */
record Pace(long turn, long warmupIteration, long measuredIteration, long declaredWarmup) {
    /** The length of an iteration that no fixture can notice. */
    static final long ENDLESS = Long.MAX_VALUE;

    static Pace of(List<Contender> contenders, Schedule schedule) {
        long turn = TimeUnit.MILLISECONDS.toNanos(schedule.turnMillis());
        long declaredWarmup = contenders.stream()
                .map(Contender::benchmark)
                .filter(Declared::asksForWarmup)
                .mapToLong(benchmark ->
                        benchmark.warmup().count() * benchmark.warmup().nanos())
                .max()
                .orElse(0);
        if (contenders.stream().noneMatch(Contender::needsWholeIterations)) {
            return new Pace(turn, ENDLESS, ENDLESS, declaredWarmup);
        }
        Declared latest = contenders.get(contenders.size() - 1).benchmark();
        long measured = latest.measurement().nanos();
        long warmup = latest.warmup().count() == 0 ? measured : latest.warmup().nanos();
        boolean indivisible = contenders.stream().anyMatch(contender -> contender.has(Fixture.ITERATION_WITH_CONTROL));
        return new Pace(indivisible ? Math.max(warmup, measured) : turn, warmup, measured, declaredWarmup);
    }

    long firstTurn() {
        return Math.min(turn, warmupIteration);
    }
}
