package quiver.state;

import java.lang.reflect.Array;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives back what a {@link StateWriter} took. A value that is missing, of another type or out of range is a {@link
 * SaveException} that says where it is; test with {@link #has} for one that older files lack. Arrays are copies.
 */
public final class StateReader {
    private final Section section;
    private final String path;
    private final Restoration restoration;

    /** Sets the fields of the objects that {@link StateWriter#putFields} stored. Use it inside {@link #then}. */
    public interface Filler {
        void fill(int index, Object owner);
    }

    StateReader(Section section, String path, Restoration restoration) {
        this.section = section;
        this.path = path;
        this.restoration = restoration;
    }

    public boolean has(String name) {
        return section.values.containsKey(name);
    }

    /** The names of all values, in the order they were put. */
    public List<String> names() {
        return List.copyOf(section.values.keySet());
    }

    public long getLong(String name) {
        return get(name, Long.class, "a whole number");
    }

    /** A number from {@code min} to {@code max}, both included. */
    public long getLong(String name, long min, long max) {
        return checkRange(name, getLong(name), min, max);
    }

    public int getInt(String name, int min, int max) {
        return (int) getLong(name, min, max);
    }

    public double getDouble(String name) {
        return get(name, Double.class, "a number");
    }

    public String getText(String name) {
        return get(name, String.class, "a text");
    }

    public List<String> getTexts(String name) {
        return List.of(get(name, String[].class, "a list of texts"));
    }

    /** How many elements a list has. */
    public int length(String name) {
        Object list = get(name, Object.class, "a list");
        require(list.getClass().isArray(), name, "is not a list");
        return Array.getLength(list);
    }

    /** A list of this length as any primitive array type that can hold its numbers, such as {@code float[].class}. */
    public <A> A getArray(String name, Class<A> type, int length) {
        checkLength(name, length);
        Object list = get(name, Object.class, "a list");
        require(Numbers.isList(list), name, "is not a list of numbers");
        try {
            return type.cast(Numbers.convert(list, length, type.getComponentType()));
        } catch (ArithmeticException e) {
            throw error(name, Objects.requireNonNull(e.getMessage()));
        }
    }

    /** A list of this length, with every number from {@code min} to {@code max}. */
    public int[] getInts(String name, int length, int min, int max) {
        int[] values = getArray(name, int[].class, length);
        for (int value : values) {
            checkRange(name, value, min, max);
        }
        return values;
    }

    /** Reads the lengths of lists that were laid end to end, and returns where each starts and where the last ends. */
    public int[] getStarts(String name, int lists, int elements) {
        int[] lengths = getInts(name, lists, 0, elements);
        int[] starts = new int[lists + 1];
        for (int i = 0; i < lists; i++) {
            require(lengths[i] <= elements - starts[i], name, "add up to more than there is");
            starts[i + 1] = starts[i] + lengths[i];
        }
        return starts;
    }

    /** A list of different entities, all alive in the snapshot. */
    public int[] getEntities(String name) {
        int[] entities = getArray(name, int[].class, length(name));
        BitSet seen = new BitSet();
        for (int entity : entities) {
            if (!restoration.catalog.links.isAlive(entity) || seen.get(entity)) {
                throw error(name, "lists entity " + entity + ", which is not alive or is listed twice");
            }
            seen.set(entity);
        }
        return entities;
    }

    /** Checks what {@link StateWriter#putFields} stored of this many objects. Fields that it lacks are left alone. */
    public Filler getFields(String name, Class<?> type, int count) {
        return getFields(name, Fields.of(type), count)::fill;
    }

    public StateReader section(String name) {
        return new StateReader(get(name, Section.class, "a section"), where(name), restoration);
    }

    /** The object of this type that the world knows by this name, if there is one. */
    public <T> @Nullable T constant(String name, Class<T> type) {
        Object constant = restoration.catalog.constant(name);
        return type.isInstance(constant) ? type.cast(constant) : null;
    }

    /** Every object of this type that the world knows by name. */
    public <T> List<T> constants(Class<T> type) {
        return restoration.catalog.constants().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** Has a change made once the whole snapshot has been found good. Changes run in order, and must not fail. */
    public void then(Runnable change) {
        restoration.add(change);
    }

    /** Tells the game that this value is not loaded, because the game no longer has what it was for. */
    public void drop(String name) {
        restoration.drop(shown(name));
    }

    public void require(boolean holds, String name, String problem) {
        if (!holds) {
            throw error(name, problem);
        }
    }

    /** An error to throw about a value, as in {@code error("wind", "blows two ways")}. */
    public SaveException error(String name, String problem) {
        return restoration.error(shown(name) + " " + problem + ".");
    }

    /** The result of a constructor or a check that refuses bad values by an {@code IllegalArgumentException}. */
    public <T> T checked(String name, Supplier<T> maker) {
        try {
            return maker.get();
        } catch (IllegalArgumentException e) {
            throw restoration.error(shown(name) + " is not valid. " + e.getMessage());
        }
    }

    FieldValues getFields(String name, Fields fields, int count) {
        FieldValues values = new FieldValues(fields, section(name), count);
        values.check();
        return values;
    }

    boolean isSection(String name) {
        return section.values.get(name) instanceof Section;
    }

    void checkLength(String name, int length) {
        if (length(name) != length) {
            throw error(name, "has " + length(name) + " elements, and should have " + length);
        }
    }

    Restoration restoration() {
        return restoration;
    }

    private long checkRange(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw error(name, "holds " + value + ", which is not from " + min + " to " + max);
        }
        return value;
    }

    private <T> T get(String name, Class<T> type, String description) {
        Object value = section.values.get(name);
        if (!type.isInstance(value)) {
            throw error(name, value == null ? "is missing" : "is not " + description);
        }
        return type.cast(value);
    }

    private String shown(String name) {
        return where(name).replaceFirst("^" + Snapshot.STATE + "/", "");
    }

    private String where(String name) {
        return path.isEmpty() ? name : path + "/" + name;
    }
}
