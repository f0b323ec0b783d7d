package quiver.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Finds leaks. */
public final class Garbage {
    private static final int MOST_COLLECTIONS = 100;

    private Garbage() {}

    /** Collects again and again, since a worker holds on to its loop for a moment after the last range. */
    public static void assertCollected(WeakReference<?> dropped) {
        for (int round = 0; round < MOST_COLLECTIONS && !dropped.refersTo(null); round++) {
            System.gc();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(round));
        }
        assertThat(dropped.get()).as("what was dropped").isNull();
    }
}
