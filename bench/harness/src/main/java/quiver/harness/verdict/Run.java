package quiver.harness.verdict;

import java.util.List;
import java.util.function.ToDoubleFunction;
import quiver.harness.fork.Turn;

/**
 * The measured turns of one fork. Immutable; each figure takes one pass over them.
 *
 * @param p99Nanos the 99th percentile of the sampled operations, or NaN if there were too few
 * @param settled false if the fork was still warming up when its time for that ran out
 */
public record Run(List<Turn> turns, double p99Nanos, boolean settled) {
    public Run {
        turns = List.copyOf(turns);
    }

    /** A settled fork that took no samples. */
    public Run(List<Turn> turns) {
        this(turns, Double.NaN, true);
    }

    /** All time over all operations, so that a rare pause counts in full. */
    public double nanosPerOperation() {
        return sum(turn -> turn.nanosPerOperation() * turn.timedOperations()) / sum(Turn::timedOperations);
    }

    public double bytesPerOperation() {
        return sum(Turn::bytes) / sum(Turn::allOperations);
    }

    /** How far each turn moves the log of the time per operation. */
    double[] pulls() {
        double mean = nanosPerOperation();
        double operations = sum(Turn::timedOperations);
        return turns.stream()
                .mapToDouble(turn -> (turn.nanosPerOperation() / mean - 1) * turn.timedOperations() / operations)
                .toArray();
    }

    double operationsPerTurn() {
        return sum(Turn::allOperations) / turns.size();
    }

    private double sum(ToDoubleFunction<Turn> figure) {
        return turns.stream().mapToDouble(figure).sum();
    }
}
