package quiver.state;

import com.artemis.World;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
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
        return type.cast(convert(name, numbers(name), length, type.getComponentType()));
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
        return filler(FieldValues.of(Fields.of(type), section(name), count));
    }

    /** As {@link #getFields(String, Class, int)}, for objects that each belong to one of these entities. */
    public Filler getFields(String name, Class<?> type, int[] entities) {
        return filler(FieldValues.of(Fields.of(type), section(name), entities.length, index -> entities[index]));
    }

    /** For each of a table's columns, its values for these entities as an array. One that is not stored is all 0. */
    public List<Object> getColumns(String name, Class<?> table, List<Field> columns, int[] entities) {
        FieldValues values =
                FieldValues.of(new Fields(table, columns, true), section(name), entities.length, row -> entities[row]);
        List<Object> arrays = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            Object stored = values instanceof UnchangedFields unchanged ? unchanged.list(column) : null;
            Class<?> element = columns.get(column).getType().getComponentType();
            arrays.add(stored != null ? stored : Array.newInstance(element, entities.length));
        }
        for (int row = 0; values.isMigrated() && row < entities.length; row++) {
            @Nullable Object[] migrated = values.valuesOf(row, null);
            for (int column = 0; column < migrated.length; column++) {
                if (!FieldValues.isAbsent(migrated[column])) {
                    Numbers.set(arrays.get(column), row, Objects.requireNonNull(migrated[column]));
                }
            }
        }
        return arrays;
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
        return restoration.catalog.constants(type);
    }

    /** Has a change made once the whole snapshot has been found good. Changes run in order, and must not fail. */
    public void then(Runnable change) {
        restoration.add(change);
    }

    /** Says that the game has no place for a value. The load is refused unless the game has dropped it on purpose. */
    public void drop(String name) {
        restoration.drop(shown(name));
        ignore(name);
    }

    /** Whether the game has said that it {@linkplain SaveRules#withDropped dropped} a value. */
    public boolean isDroppedOnPurpose(String name) {
        return restoration.catalog.rules.allowsDropping(shown(name));
    }

    /** Says that nothing is lost if the values here are not read. Otherwise each such value counts as dropped. */
    public void ignoreRest() {
        names().forEach(this::ignore);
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

    /** Loads the fields of one object, and refills what its final ones hold. */
    void loadFields(String name, Fields fields, Object owner) {
        FieldValues values = FieldValues.of(fields, section(name), 1);
        Filler filler = filler(values);
        values.keepFinalObjectsOf(0, owner);
        then(() -> filler.fill(0, owner));
    }

    /** Drops each value that was not read, unless its part still writes one of that name and so has a use for it. */
    void dropUnread(Predicate<String> isStillWritten) {
        for (String name : names()) {
            if (isSection(name) && (wasRead(name) || section(name).names().isEmpty())) {
                section(name).dropUnread(isStillWritten);
            } else if ((isSection(name) || !wasRead(name)) && !isStillWritten.test(name)) {
                drop(name);
            }
        }
    }

    /** One of a list of numbers, in the width that it was stored in. */
    Object getElement(String name, int length, int index) {
        checkLength(name, length);
        return Numbers.get(numbers(name), index);
    }

    /** One of the object numbers in a field's section. */
    int getReference(int length, int index) {
        long number = ((Number) getElement(Fields.REFERENCES, length, index)).longValue();
        return (int) checkRange(Fields.REFERENCES, number, HeapWriter.NULL, restoration.heap.size());
    }

    boolean hasTexts(String name) {
        return section.values.get(name) instanceof String[];
    }

    String getText(String name, int length, int index) {
        checkLength(name, length);
        return get(name, String[].class, "a list of texts")[index];
    }

    Object convert(String name, Object list, int length, Class<?> element) {
        try {
            return Numbers.convert(list, length, element);
        } catch (ArithmeticException e) {
            throw error(name, Objects.requireNonNull(e.getMessage()));
        }
    }

    boolean isSection(String name) {
        return section.values.get(name) instanceof Section;
    }

    void checkLength(String name, int length) {
        if (length(name) != length) {
            throw error(name, "has " + length(name) + " elements, and should have " + length);
        }
    }

    /** Sets the tasks that migrating one of this section's objects leaves for last. */
    void afterLoad(int index, List<Consumer<World>> tasks) {
        restoration.afterLoad(where(Integer.toString(index)), tasks);
    }

    Restoration restoration() {
        return restoration;
    }

    private Filler filler(FieldValues values) {
        if (!restoration.heap.isForReal()) {
            values.check();
        }
        return (index, owner) -> values.fill(index, owner, null);
    }

    private Object numbers(String name) {
        Object list = get(name, Object.class, "a list");
        require(Numbers.isList(list), name, "is not a list of numbers");
        return list;
    }

    private void ignore(String name) {
        restoration.namesReadIn(section).add(name);
        if (isSection(name)) {
            section(name).ignoreRest();
        }
    }

    private boolean wasRead(String name) {
        return restoration.namesReadIn(section).contains(name);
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
        restoration.namesReadIn(section).add(name);
        return type.cast(value);
    }

    private String shown(String name) {
        return where(name).replaceFirst("^" + Snapshot.STATE + "/", "");
    }

    private String where(String name) {
        return path.isEmpty() ? name : path + "/" + name;
    }
}
