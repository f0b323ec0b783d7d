package quiver.subjects;

import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * A benchmark made of equal steps. The system property {@code planted} adds a tenth more of them: {@code steady} to every
 * operation, and {@code pause} saved up and taken all at once. {@code slight} adds a twentieth to every operation.
 * Operations allocate nothing.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
public abstract class Subject {
    private static final int MEAN_OPERATIONS_BETWEEN_PAUSES = Integer.getInteger("pause.every", 25_000);

    private final SplittableRandom random = new SplittableRandom();
    private final int steps;
    private final int stepsSavedUp;
    private int untilPause;
    private int owed;

    /** Takes the steps in an operation, a multiple of twenty that lasts about 10 microseconds. */
    Subject(int usualSteps) {
        String planted = System.getProperty("planted", "nothing");
        steps = usualSteps
                + switch (planted) {
                    case "steady" -> usualSteps / 10;
                    case "slight" -> usualSteps / 20;
                    default -> 0;
                };
        stepsSavedUp = planted.equals("pause") ? usualSteps / 10 : 0;
        // Forks start anywhere in the cycle and its length varies, so that no schedule is in step with the pauses.
        int gap = nextGap();
        untilPause = 1 + random.nextInt(gap);
        owed = (gap - untilPause) * stepsSavedUp;
    }

    @Benchmark
    public long run() {
        int due = steps;
        owed += stepsSavedUp;
        if (--untilPause == 0) {
            due += owed;
            owed = 0;
            untilPause = nextGap();
        }
        return take(due);
    }

    /** Each step needs the last one's result, so time is in proportion to their number. */
    abstract long take(int count);

    private int nextGap() {
        return MEAN_OPERATIONS_BETWEEN_PAUSES / 2 + random.nextInt(MEAN_OPERATIONS_BETWEEN_PAUSES);
    }
}
