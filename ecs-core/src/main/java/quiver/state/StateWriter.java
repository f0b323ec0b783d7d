package quiver.state;

import java.util.List;

/**
 * Takes the named values that make up one part's state. Arrays are copied. It allocates, so it is not for every frame.
 * Long lists of numbers are far cheaper than many sections.
 */
public interface StateWriter {
    StateWriter put(String name, long value);

    StateWriter putDouble(String name, double value);

    StateWriter put(String name, String text);

    StateWriter put(String name, List<String> texts);

    /** Puts a whole array of any primitive type. */
    StateWriter putArray(String name, Object array);

    /** Puts the first elements of an array of any primitive type. */
    StateWriter putArray(String name, Object array, int length);

    /** Puts every field of some objects of one class, but for transient ones, as a list for each field. */
    StateWriter putFields(String name, Class<?> type, List<?> owners);

    /** Starts a group of values with names of their own. */
    StateWriter section(String name);

    /** The name under which the world knows this very object, or an empty text. */
    String nameOf(Object constant);

    /** Every object of this type that the world knows by name. */
    <T> List<T> constants(Class<T> type);

    /** Whether this is for a hash, from which whatever depends on when a cache was read should be left out. */
    boolean isForHash();
}
