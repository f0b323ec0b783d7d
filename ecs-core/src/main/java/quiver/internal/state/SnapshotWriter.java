package quiver.internal.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveException;
import quiver.state.StateWriter;

/** The one implementation of {@link StateWriter}. */
public final class SnapshotWriter implements StateWriter {
    final Section section = new Section();
    final Catalog catalog;
    private final References references;
    private final int depth;

    /** What stands for a game's objects in a section: their numbers in a heap, or their hashes. */
    interface References {
        long of(@Nullable Object value, Field field);
    }

    SnapshotWriter(Catalog catalog, References references, int depth) {
        this.catalog = catalog;
        this.references = references;
        this.depth = depth;
    }

    public static SnapshotWriter of(StateWriter out) {
        return (SnapshotWriter) out;
    }

    /** As {@link #putArray} without the copy, for a primitive array that the caller will never change. */
    public SnapshotWriter takeArray(String name, Object array) {
        return array instanceof boolean[] || array instanceof char[] ? putArray(name, array) : store(name, array);
    }

    /** Puts the number of an object that a field holds. The first object to be put has the number 1. */
    public SnapshotWriter putObject(String name, @Nullable Object value, Field field) {
        return put(name, references.of(value, field));
    }

    @Override
    public SnapshotWriter put(String name, long value) {
        return store(name, value);
    }

    @Override
    public SnapshotWriter putDouble(String name, double value) {
        return store(name, value);
    }

    @Override
    public SnapshotWriter put(String name, String text) {
        return store(name, text);
    }

    @Override
    public SnapshotWriter put(String name, List<String> texts) {
        return store(name, List.copyOf(texts).toArray(String[]::new));
    }

    @Override
    public SnapshotWriter putArray(String name, Object array) {
        return putArray(name, array, Array.getLength(array));
    }

    @Override
    public SnapshotWriter putArray(String name, Object array, int length) {
        if (!Numbers.isList(array)) {
            throw new IllegalArgumentException(
                    name + " is not an array of primitives. Keep objects in a @Saved field.");
        }
        return store(name, Numbers.stored(array, length));
    }

    @Override
    public SnapshotWriter putFields(String name, Class<?> type, List<?> owners) {
        catalog.registerOwn(type);
        putFields(name, Fields.of(type), owners);
        return this;
    }

    @Override
    public SnapshotWriter section(String name) {
        if (depth == Section.MAX_DEPTH) {
            throw new SaveException("Cannot store " + name + ", which is " + depth + " sections deep.");
        }
        SnapshotWriter inner = new SnapshotWriter(catalog, references, depth + 1);
        store(name, inner.section);
        return inner;
    }

    @Override
    public String nameOf(Object constant) {
        return Objects.requireNonNullElse(catalog.nameOf(constant), "");
    }

    @Override
    public <T> List<T> constants(Class<T> type) {
        return catalog.constants(type);
    }

    @Override
    public boolean isForHash() {
        return references instanceof GraphHasher || (references instanceof HeapWriter heap && heap.isForInspection);
    }

    void putFields(String name, Fields fields, List<?> owners) {
        fields.save(
                owners, section(name), (owner, field) -> fields.refer(owners.get(owner), field, catalog, references));
    }

    private SnapshotWriter store(String name, Object value) {
        if (section.values.putIfAbsent(name, value) != null) {
            throw new SaveException("Two things are stored as " + name + ". Give each a name of its own.");
        }
        return this;
    }
}
