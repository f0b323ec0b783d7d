package quiver.harness.gate;

import java.time.Duration;
import quiver.harness.fork.Declared;
import quiver.harness.jmh.Mode;

/**
 * How each fork runs. A single-shot benchmark keeps the iterations that it declares, and ignores the first three.
 *
 * @param timeout how long one turn, with any setup and teardown in it, may take before the fork counts as hung
 */
public record Schedule(int warmupTurns, int measuredTurns, int turnMillis, Duration timeout) {
    public static final Schedule DEFAULT = new Schedule(15, 20, 40, Duration.ofMinutes(2));

    public Schedule {
        if (warmupTurns < 0 || measuredTurns < 1 || turnMillis < 1) {
            throw new IllegalArgumentException(
                    "A fork needs 0 or more warm-up turns, and 1 or more turns of at least 1 ms.");
        }
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("The timeout must be above 0.");
        }
    }

    Schedule suitedTo(Declared benchmark) {
        return benchmark.id().mode() == Mode.SINGLE_SHOT
                ? new Schedule(benchmark.warmupShots(), Math.max(1, benchmark.measuredShots()), turnMillis, timeout)
                : this;
    }
}
