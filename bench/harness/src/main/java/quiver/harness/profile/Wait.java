package quiver.harness.profile;

import java.util.List;
import java.util.stream.Stream;

/**
 * A time for which a thread was blocked.
 *
 * @param on the class of the lock or other object that it waited for, or empty
 * @param holder the thread that had the monitor last, or {@link Threads#NONE}
 */
record Wait(long thread, Span span, List<String> stack, Kind kind, String on, long holder) {
    enum Kind {
        LOCK("Waiting for a lock"),
        SIGNAL("Waiting for a signal"),
        SLEEP("Sleeping"),
        TRANSFER("Waiting for input or output");

        final String words;

        Kind(String words) {
            this.words = words;
        }

        /** A thread that parks on a condition, a queue or a future has nothing to do, and contends with nobody. */
        static Kind ofParkingOn(String blocker) {
            return Stream.of("locks.ReentrantLock", "locks.ReentrantReadWriteLock", "locks.StampedLock", "Semaphore")
                            .anyMatch(lock -> blocker.startsWith("java.util.concurrent." + lock))
                    ? LOCK
                    : SIGNAL;
        }
    }

    /** The thread's stack as the wait began. */
    Sample sample() {
        return new Sample(thread, span.start(), stack);
    }

    /** The class of what it waited for, and for the JDK's locks not that of their insides. */
    String subject() {
        return on.startsWith("java.util.concurrent.") ? on.replaceFirst("\\$\\w*Sync$", "") : on;
    }
}
