package quiver.subjects;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Stands for a cache that every iteration empties, and whose planted cost is paid only once it is full. Filling takes
 * about 25 ms, which is longer than a turn and a twentieth of an iteration.
 */
@Warmup(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class Cache extends Compute {
    private static final int CAPACITY = 2500;

    private int entries;

    @Setup(Level.Iteration)
    public void empty() {
        entries = 0;
    }

    @Override
    long take(int count) {
        boolean full = entries == CAPACITY;
        if (!full) {
            entries++;
        }
        return super.take(full ? count : STEPS);
    }
}
