package quiver.internal.storage;

import java.util.function.IntConsumer;

/** The rows of one {@link Loop}, as ranges that mean the same entities in each of its tables. Adding a row changes none. */
public interface Rows {
    /** Call this first in each loop. A loop from row 0 has one range, and need not ask. */
    default int ranges() {
        return 1;
    }

    /** Tells one listener how many ranges there can be, now and whenever that grows. */
    default void trackMostRanges(IntConsumer listener) {
        listener.accept(1);
    }

    default int from(int range) {
        return 0;
    }

    int to(int range);

    int entity(int row);

    /** Whether {@link #beforeLoop} and {@link #afterLoop} have work to do. */
    default boolean movesRows() {
        return false;
    }

    default void beforeLoop() {}

    default void afterLoop() {}
}
