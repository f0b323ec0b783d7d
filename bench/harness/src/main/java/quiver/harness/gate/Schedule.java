package quiver.harness.gate;

import java.time.Duration;

/**
 * How each fork runs. A single-shot benchmark keeps the iterations that it declares, and ignores the first three.
 *
 * @param warmupTurns the fewest; a fork goes on until it has settled
 * @param measuredTurns the mean of the first five pairs, which take from a half to one and a half times as many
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
    public static final Schedule DEFAULT = new Schedule(12, 32, 15, Duration.ofMinutes(2));

    public Schedule {
        if (warmupTurns < 0 || measuredTurns < 1 || turnMillis < 1) {
            throw new IllegalArgumentException(
                    "A fork needs 0 or more warm-up turns, and 1 or more turns of at least 1 ms.");
        }
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("The timeout must be above 0.");
        }
        if (maxWarmup.isNegative() || timeLimit.isNegative()) {
            throw new IllegalArgumentException("The longest warm-up and the longest time must be 0 or more seconds.");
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
}
