package quiver.testing;

import java.util.concurrent.Phaser;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;

/** Makes sure that a test's work really reaches every thread. */
public final class Together {
    private Together() {}

    /** Gives each worker one item, and lets none begin until all have theirs. */
    public static void run(Workers workers, RangeTask task) {
        Phaser everyone = new Phaser(workers.count());
        workers.run(workers.count(), 1, (worker, from, to) -> {
            everyone.arriveAndAwaitAdvance();
            task.run(worker, from, to);
        });
    }
}
