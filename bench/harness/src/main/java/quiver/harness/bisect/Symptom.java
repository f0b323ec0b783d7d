package quiver.harness.bisect;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import quiver.harness.gate.Findings;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.policy.Bytes;
import quiver.harness.policy.Margin;
import quiver.harness.policy.Target;
import quiver.harness.verdict.Estimate;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Verdict;

/**
 * The regression that a bisection follows.
 *
 * @param id the benchmark in the good commit
 * @param measure "time", "bytes" or "p99"
 * @param total its change up to the bad commit, in percent or for bytes per operation
 */
record Symptom(BenchmarkId id, String measure, double total) {
    private static final String BYTES = "bytes";

    /** The widest margin that there can be, for the measure that is not followed. */
    private static final double WIDE_PERCENT = 99;

    /** Bytes and percentages cannot be ranked together, so any regression in time goes first. */
    static Optional<Symptom> worstOf(Findings findings) {
        return findings.judged().stream()
                .filter(benchmark -> benchmark.judgement().verdict() == Verdict.REGRESSED)
                .map(benchmark -> {
                    String measure = benchmark
                            .judgement()
                            .measuresThatAre(Verdict.REGRESSED)
                            .get(0);
                    return new Symptom(
                            benchmark.baseId(),
                            measure,
                            estimate(benchmark.judgement(), measure).mean());
                })
                .max(Comparator.comparing((Symptom symptom) -> !symptom.measure.equals(BYTES))
                        .thenComparing(Symptom::total));
    }

    Estimate in(Judgement judgement) {
        return estimate(judgement, measure);
    }

    /** Half the total lies as far from a fast commit as from a slow one, so few pairs tell them apart. */
    double half() {
        return measure.equals(BYTES) ? total / 2 : Math.min(WIDE_PERCENT, 100 * (Math.sqrt(1 + total / 100) - 1));
    }

    /** A margin for the followed measure, in its unit, and a wide one for the other. */
    Margin margin(double amount) {
        Target all = new Target("*", Map.of());
        return measure.equals(BYTES)
                ? new Margin(all, WIDE_PERCENT, new Bytes(amount, false))
                : new Margin(all, amount, new Bytes(WIDE_PERCENT, true));
    }

    /** For the suspects alone, which may be only a part of the total. */
    Margin confirmingMargin(double usualPercent) {
        return margin(measure.equals(BYTES) ? 0 : Math.min(usualPercent, half()));
    }

    private static Estimate estimate(Judgement judgement, String measure) {
        if (measure.equals(BYTES)) {
            return judgement.allocation();
        }
        Judgement.Tail tail = judgement.tail();
        return measure.equals("p99") && tail != null ? tail.change() : judgement.time();
    }
}
