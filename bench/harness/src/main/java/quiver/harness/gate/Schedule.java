package quiver.harness.gate;

import java.time.Duration;
import java.util.List;

/**
 * How each fork runs. A single-shot benchmark keeps the iterations that it declares, and ignores the first three.
 *
 * <p>Turns that overrun, because an operation or its setup is slow, are made longer and fewer.
 *
 * @param measuredTurns the mean; pairs take from a half to one and a half times as many
 * @param timeout how long one turn, with any setup and teardown in it, may take before the fork counts as hung
 * @param maxWarmup how long a fork may run before it is measured whether it has settled or not
 * @param timeLimit how long a benchmark may go on adding pairs after its first look
 * @param flameGraphs whether a regression gets one more pair, under JFR, to explain it
 */
public record Schedule(
        int warmupTurns,
        int measuredTurns,
        int turnMillis,
        Duration timeout,
        Duration maxWarmup,
        Duration timeLimit,
        boolean flameGraphs) {
    public static final Schedule DEFAULT = new Schedule(24, 40, 15, Duration.ofMinutes(2));

    private static final int FEWEST_STRETCHED_TURNS = 10;
    private static final List<Double> LENGTHS = List.of(1.0, 1.5, 0.5, 1.25, 0.75);

    public Schedule {
        if (warmupTurns < 0 || measuredTurns < 1 || turnMillis < 1) {
            throw new IllegalArgumentException(
                    "A fork needs 0 or more warm-up turns, and 1 or more turns of at least 1 ms.");
        }
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("The timeout must be above 0.");
        }
    }

    /** These turns, with the usual limits and with flame graphs. */
    public Schedule(int warmupTurns, int measuredTurns, int turnMillis, Duration timeout) {
        this(warmupTurns, measuredTurns, turnMillis, timeout, Duration.ofSeconds(20), Duration.ofMinutes(5), true);
    }

    /** The same, for a caller that needs only verdicts. */
    public Schedule withoutFlameGraphs() {
        return new Schedule(warmupTurns, measuredTurns, turnMillis, timeout, maxWarmup, timeLimit, false);
    }

    Schedule withTurns(int warmup, int measured) {
        return new Schedule(warmup, measured, turnMillis, timeout);
    }

    /** Pairs differ in length, or a periodic pause that fell just outside one pair's turns would miss them all. */
    Schedule ofPair(int index) {
        return withTurns(warmupTurns, (int) Math.round(measuredTurns * LENGTHS.get(index % LENGTHS.size())));
    }

    /** Fewer and longer turns in about the same time, for a benchmark whose turns overrun to the given length. */
    Schedule stretchedTo(Duration turn) {
        int factor = (int) Math.max(1, turn.toMillis() / turnMillis);
        int measured = fewer(measuredTurns, factor);
        return new Schedule(fewer(warmupTurns, factor), measured, turnMillis * (measuredTurns / measured), timeout);
    }

    private static int fewer(int turns, int factor) {
        return Math.max(turns / factor, Math.min(turns, FEWEST_STRETCHED_TURNS));
    }
}
