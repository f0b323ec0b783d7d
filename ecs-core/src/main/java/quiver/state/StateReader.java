package quiver.state;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives back what a {@link StateWriter} took. A value that is missing, of another type or out of range is a {@link
 * SaveException} that says where it is; test with {@link #has} for one that older files lack. Arrays are copies.
 */
public interface StateReader {
    /** Sets the fields of the objects that {@link StateWriter#putFields} stored. Use it inside {@link #then}. */
    interface Filler {
        void fill(int index, Object owner);
    }

    boolean has(String name);

    /** The names of all values, in the order they were put. */
    List<String> names();

    long getLong(String name);

    /** A number from {@code min} to {@code max}, both included. */
    long getLong(String name, long min, long max);

    int getInt(String name, int min, int max);

    double getDouble(String name);

    String getText(String name);

    List<String> getTexts(String name);

    /** How many elements a list has. */
    int length(String name);

    /** A list of this length as any primitive array type that can hold its numbers, such as {@code float[].class}. */
    <A> A getArray(String name, Class<A> type, int length);

    /** A list of this length, with every number from {@code min} to {@code max}. */
    int[] getInts(String name, int length, int min, int max);

    /** Reads the lengths of lists that were laid end to end, and returns where each starts and where the last ends. */
    int[] getStarts(String name, int lists, int elements);

    /** A list of different entities, all alive in the snapshot. */
    int[] getEntities(String name);

    /** Checks what {@link StateWriter#putFields} stored of this many objects. Fields that it lacks are left alone. */
    Filler getFields(String name, Class<?> type, int count);

    StateReader section(String name);

    /** The object of this type that the world knows by this name, if there is one. */
    <T> @Nullable T constant(String name, Class<T> type);

    /** Every object of this type that the world knows by name. */
    <T> List<T> constants(Class<T> type);

    /** Has a change made once the whole snapshot has been found good. Changes run in order, and must not fail. */
    void then(Runnable change);

    /** Says that the game has no place for a value. The load is refused unless the game has dropped it on purpose. */
    void drop(String name);

    /** Whether the game has said that it {@linkplain SaveRules#withDropped dropped} a value. */
    boolean isDroppedOnPurpose(String name);

    /** Says that nothing is lost if the values here are not read. Otherwise each such value counts as dropped. */
    void ignoreRest();

    void require(boolean holds, String name, String problem);

    /** An error to throw about a value, as in {@code error("wind", "blows two ways")}. */
    SaveException error(String name, String problem);

    /** The result of a constructor or a check that refuses bad values by an {@code IllegalArgumentException}. */
    <T> T checked(String name, Supplier<T> maker);
}
