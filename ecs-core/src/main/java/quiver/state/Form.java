package quiver.state;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How the objects of one class are taken apart and built again. All of them are stored together, as lists. */
abstract class Form {
    static final @Nullable Object[] NO_PARTS = {};

    final Class<?> type;
    final String name;

    /** Builds the stored objects of one form. */
    interface Maker {
        /**
         * Builds one object.
         *
         * @param declared the type of the place that it is for
         * @param kept an object of the same class to refill instead, if that can be done
         * @param started to be told of the object before its parts are built, so that they can refer back to it
         */
        Object make(int index, Type declared, @Nullable Object kept, Consumer<Object> started);
    }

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

    /** If the order of the parts after the first depends on the JDK, how many make one element; otherwise 0. */
    int unorderedGroup() {
        return 0;
    }

    /** What puts an object back as it is now, but not what is inside its parts. */
    Runnable rewinder(Object value) {
        return () -> {};
    }

    abstract void save(List<Object> values, List<int[]> partNumbers, StateWriter out);

    abstract Maker open(StateReader in, int count);
}
