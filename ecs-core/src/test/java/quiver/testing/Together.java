package quiver.testing;

import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;

/** Makes sure that a test's work really reaches every thread. */
public final class Together {
    /** On a busy machine the workers stop sharing loops for a while, which is less than this. */
    private static final int SECONDS_TO_MEET = 1;

    private static final int MOST_TRIES = 120;

    private Together() {}

    /** Gives each worker one item, and lets none begin until all have theirs. */
    public static void run(Workers workers, RangeTask task) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            CyclicBarrier everyone = new CyclicBarrier(workers.count());
            workers.run(workers.count(), 1, (worker, from, to) -> {
                if (meet(everyone)) {
                    task.run(worker, from, to);
                }
            });
            if (!everyone.isBroken()) {
                return;
            }
        }
        throw new AssertionError("The workers never all took part in one loop.");
    }

    /** Gives every worker the same answer. */
    private static boolean meet(CyclicBarrier everyone) {
        try {
            everyone.await(SECONDS_TO_MEET, TimeUnit.SECONDS);
            return true;
        } catch (BrokenBarrierException | TimeoutException e) {
            return false;
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
