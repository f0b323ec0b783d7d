package quiver.internal.state;

import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.state.StateHasher;

/** How the objects of one class are taken apart and built again. All of them are stored together, as lists. */
abstract class Form {
    static final @Nullable Object[] NO_PARTS = {};

    final Class<?> type;
    final String name;

    Form(Class<?> type, String name) {
        this.type = type;
        this.name = name;
    }

    /** The other objects that one refers to. */
    @Nullable
    Object[] parts(Object value) {
        return NO_PARTS;
    }

    /** The field that holds one of the {@link #parts}, if a field does. */
    @Nullable
    Field fieldOf(int part) {
        return null;
    }

    /** Hashes everything but the parts. */
    void hash(Object value, StateHasher hasher) {}

    /** If the order of the parts after the first depends on the JVM, how many make one element; otherwise 0. */
    int unorderedGroup() {
        return 0;
    }

    /** Whether it is up to a library if two equal objects like this are the same one. Their parts are values too. */
    boolean isValue(Object value) {
        return false;
    }

    /** Whether an object never changes, though its parts may. */
    boolean isImmutable() {
        return false;
    }

    /** Whether building an object runs code that may refuse it or change it, so that a save must try it first. */
    boolean mayFailToLoad() {
        return false;
    }

    /** What puts a mutable object back as it is now, but not the insides of its parts. Null if nothing can. */
    @Nullable
    Runnable rewinder(Object value) {
        return null;
    }

    abstract void save(List<Object> values, List<int[]> partNumbers, SnapshotWriter out);

    abstract Maker open(SnapshotReader in, int count);
}
