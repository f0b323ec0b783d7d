package quiver.schema;

/**
 * One column of a {@link TableSchema}. Reading and writing take constant time and allocate nothing, though a loop over
 * the table's own arrays is much faster. The entity must have a row. A {@code boolean} is 0 or 1.
 *
 * <p>Use {@code getLong} for handles and tickets, which a double cannot hold exactly. Writing a value that does not fit
 * is an error. Writing to a system's table makes that system's own call, such as {@code setSpeed} or {@code move}.
 */
public interface ColumnSchema {
    String name();

    /** The primitive type of a value, such as {@code float.class}. */
    Class<?> type();

    Holds holds();

    /** False for a system's own bookkeeping, such as the ticket of an actor's next turn. */
    boolean isWritable();

    /** A value of a column of any type but {@code float} and {@code double}. */
    long getLong(int entity);

    /** A value of any column. A {@code long} beyond 2^53 is rounded. */
    double getDouble(int entity);

    /**
     * Changes a value. In a system's table this is that system's own call, such as {@code turns.setSpeed}. A value that
     * the column cannot hold is an error, and so is a call from a rendering system or a parallel loop.
     */
    void set(int entity, long value);

    /** As {@link #set(int, long)}. A {@code float} column rounds the value, and one of whole numbers refuses a fraction. */
    void set(int entity, double value);
}
