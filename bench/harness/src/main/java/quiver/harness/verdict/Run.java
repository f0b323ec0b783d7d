package quiver.harness.verdict;

import java.util.List;
import java.util.function.ToDoubleFunction;
import quiver.harness.fork.Turn;

/** The measured turns of one fork. Immutable; each figure takes one pass over them. */
public record Run(List<Turn> turns) {
    public Run {
        turns = List.copyOf(turns);
    }

    /** All time over all operations, so that a rare pause counts in full. */
    public double nanosPerOperation() {
        return sum(turn -> turn.nanosPerOperation() * turn.timedOperations()) / sum(Turn::timedOperations);
    }

    public double bytesPerOperation() {
        return sum(Turn::bytes) / sum(Turn::allOperations);
    }

    double operationsPerTurn() {
        return sum(Turn::allOperations) / turns.size();
    }

    private double sum(ToDoubleFunction<Turn> figure) {
        return turns.stream().mapToDouble(figure).sum();
    }
}
