package quiver.internal.inspect;

import java.lang.reflect.Array;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import quiver.internal.state.Primitives;
import quiver.internal.state.Section;
import quiver.internal.state.StoredState;
import quiver.state.SaveException;

/** A section of a snapshot, whose getters refuse what is missing or out of range. */
record Stored(Map<String, Object> values, String source, String path) {
    static Stored rootOf(StoredState snapshot) {
        return new Stored(snapshot.root.values, snapshot.source, "");
    }

    static boolean isNumbers(Object value) {
        return value.getClass().isArray() && value.getClass().getComponentType().isPrimitive();
    }

    /** The length of a list of any kind, or -1 for any other value. */
    static int lengthOf(Object value) {
        return value.getClass().isArray() ? Array.getLength(value) : -1;
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    boolean hasSection(String name) {
        return values.get(name) instanceof Section;
    }

    boolean hasWholes(String name) {
        Object value = values.get(name);
        return value != null
                && isNumbers(value)
                && Primitives.isWhole(value.getClass().getComponentType());
    }

    /** Whether there is a list of whole numbers that are all at least 0 and below a limit. */
    boolean hasIndexes(String name, int limit) {
        return hasWholes(name) && LongStream.of(longs(name)).allMatch(index -> index >= 0 && index < limit);
    }

    Object get(String name) {
        Object value = values.get(name);
        if (value == null) {
            throw damaged(name, "is missing");
        }
        return value;
    }

    Stored section(String name) {
        if (get(name) instanceof Section section) {
            return new Stored(section.values, source, path + name + "/");
        }
        throw damaged(name, "is not a section");
    }

    String[] texts(String name) {
        if (get(name) instanceof String[] texts) {
            return texts;
        }
        throw damaged(name, "is not a list of texts");
    }

    long[] longs(String name) {
        Object list = get(name);
        require(hasWholes(name), name, "is not a list of whole numbers");
        return list instanceof long[] longs
                ? longs
                : IntStream.range(0, lengthOf(list))
                        .mapToLong(i -> Primitives.getLong(list, i))
                        .toArray();
    }

    long[] longs(String name, int length) {
        return longs(checkLength(name, length));
    }

    /** A list whose numbers are all at least 0 and below a limit. */
    int[] indexes(String name, int limit) {
        long[] indexes = longs(name);
        require(LongStream.of(indexes).allMatch(index -> index >= 0 && index < limit), name, "is out of range");
        return LongStream.of(indexes).mapToInt(index -> (int) index).toArray();
    }

    /** Reads the lengths of lists that were laid end to end, and returns where each starts and where the last ends. */
    int[] starts(String name, int count, int total) {
        int[] lengths = indexes(checkLength(name, count), total + 1);
        require(IntStream.of(lengths).asLongStream().sum() == total, name, "do not add up");
        int[] starts = new int[count + 1];
        for (int i = 0; i < count; i++) {
            starts[i + 1] = starts[i] + lengths[i];
        }
        return starts;
    }

    /** Returns the name, once it is known to be that of a list of this length. */
    String checkLength(String name, int length) {
        require(lengthOf(get(name)) == length, name, "is not a list of " + length);
        return name;
    }

    void require(boolean holds, String name, String problem) {
        if (!holds) {
            throw damaged(name, problem);
        }
    }

    private SaveException damaged(String name, String problem) {
        return new SaveException(
                Printer.escape("Cannot read " + source + ": it is damaged: " + path + name + " " + problem + "."));
    }
}
