package quiver.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes the named values that make up one part's state. Arrays are copied. It allocates, so it is not for every frame.
 * Long lists of numbers are far cheaper than many sections.
 */
public final class StateWriter {
    final Section section = new Section();
    final Catalog catalog;
    private final References references;
    private final int depth;

    /** What stands for a game's objects in a section: their numbers in a heap, or their hashes. */
    interface References {
        long of(@Nullable Object value, Field field);
    }

    StateWriter(Catalog catalog, References references, int depth) {
        this.catalog = catalog;
        this.references = references;
        this.depth = depth;
    }

    public StateWriter put(String name, long value) {
        return store(name, value);
    }

    public StateWriter putDouble(String name, double value) {
        return store(name, value);
    }

    public StateWriter put(String name, String text) {
        return store(name, text);
    }

    public StateWriter put(String name, List<String> texts) {
        return store(name, List.copyOf(texts).toArray(String[]::new));
    }

    /** Puts a whole array of any primitive type. */
    public StateWriter putArray(String name, Object array) {
        return putArray(name, array, Array.getLength(array));
    }

    /** Puts the first elements of an array of any primitive type. */
    public StateWriter putArray(String name, Object array, int length) {
        if (!Numbers.isList(array)) {
            throw new IllegalArgumentException(
                    name + " is not an array of primitives. Keep objects in a @Saved field.");
        }
        return store(name, Numbers.stored(array, length));
    }

    /** Puts every field of some objects of one class, but for transient ones, as a list for each field. */
    public StateWriter putFields(String name, Class<?> type, List<?> owners) {
        catalog.registerOwn(type);
        putFields(name, Fields.of(type), owners);
        return this;
    }

    /** Starts a group of values with names of their own. */
    public StateWriter section(String name) {
        if (depth == Section.MAX_DEPTH) {
            throw new SaveException("Cannot store " + name + ", which is " + depth + " sections deep.");
        }
        StateWriter inner = new StateWriter(catalog, references, depth + 1);
        store(name, inner.section);
        return inner;
    }

    /** The name under which the world knows this very object, or an empty text. */
    public String nameOf(Object constant) {
        return Objects.requireNonNullElse(catalog.nameOf(constant), "");
    }

    /** Every object of this type that the world knows by name. */
    public <T> List<T> constants(Class<T> type) {
        return catalog.constants(type);
    }

    /** Whether this is for a hash, from which whatever depends on when a cache was read should be left out. */
    public boolean isForHash() {
        return references instanceof GraphHasher;
    }

    void putFields(String name, Fields fields, List<?> owners) {
        fields.save(
                owners, section(name), (owner, field) -> fields.refer(owners.get(owner), field, catalog, references));
    }

    private StateWriter store(String name, Object value) {
        if (section.values.putIfAbsent(name, value) != null) {
            throw new SaveException("Two things are stored as " + name + ". Give each a name of its own.");
        }
        return this;
    }
}
