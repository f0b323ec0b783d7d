package quiver.internal.storage;

/** The rows of one {@link Loop}, as ranges that mean the same entities in each of its tables. Adding a row changes none. */
public interface Rows {
    int ranges();

    int from(int range);

    int to(int range);

    int entity(int row);

    /** Whether {@link #beforeLoop} and {@link #afterLoop} have work to do. */
    default boolean movesRows() {
        return false;
    }

    default void beforeLoop() {}

    default void afterLoop() {}
}
