package quiver.internal.state;

import com.artemis.World;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveException;
import quiver.state.StateReader;

/** The one implementation of {@link StateReader}. */
public final class SnapshotReader implements StateReader {
    private final Section section;
    private final String path;
    private final PreparedLoad restoration;

    SnapshotReader(Section section, String path, PreparedLoad restoration) {
        this.section = section;
        this.path = path;
        this.restoration = restoration;
    }

    @Override
    public boolean has(String name) {
        return section.values.containsKey(name);
    }

    @Override
    public List<String> names() {
        return List.copyOf(section.values.keySet());
    }

    @Override
    public long getLong(String name) {
        return get(name, Long.class, "a whole number");
    }

    @Override
    public long getLong(String name, long min, long max) {
        return checkRange(name, getLong(name), min, max);
    }

    @Override
    public int getInt(String name, int min, int max) {
        return (int) getLong(name, min, max);
    }

    @Override
    public double getDouble(String name) {
        return get(name, Double.class, "a number");
    }

    @Override
    public String getText(String name) {
        return get(name, String.class, "a text");
    }

    @Override
    public List<String> getTexts(String name) {
        return List.of(get(name, String[].class, "a list of texts"));
    }

    @Override
    public int length(String name) {
        Object list = get(name, Object.class, "a list");
        require(list.getClass().isArray(), name, "is not a list");
        return Array.getLength(list);
    }

    @Override
    public <A> A getArray(String name, Class<A> type, int length) {
        checkLength(name, length);
        return type.cast(convert(name, numbers(name), length, type.getComponentType()));
    }

    @Override
    public int[] getInts(String name, int length, int min, int max) {
        int[] values = getArray(name, int[].class, length);
        if (!Numbers.areWithin(values, min, max)) {
            for (int value : values) {
                checkRange(name, value, min, max);
            }
        }
        return values;
    }

    @Override
    public int[] getStarts(String name, int lists, int elements) {
        int[] lengths = getInts(name, lists, 0, elements);
        int[] starts = new int[lists + 1];
        for (int i = 0; i < lists; i++) {
            require(lengths[i] <= elements - starts[i], name, "add up to more than there is");
            starts[i + 1] = starts[i] + lengths[i];
        }
        return starts;
    }

    @Override
    public int[] getEntities(String name) {
        int[] entities = getArray(name, int[].class, length(name));
        Links links = restoration.catalog.links;
        for (int entity : entities) {
            if (!links.isAlive(entity)) {
                throw wronglyListed(name, entity);
            }
        }
        int repeated = Numbers.firstRepeatedIn(entities);
        if (repeated >= 0) {
            throw wronglyListed(name, repeated);
        }
        return entities;
    }

    private SaveException wronglyListed(String name, int entity) {
        return error(name, "lists entity " + entity + ", which is not alive or is listed twice");
    }

    @Override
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

    @Override
    public SnapshotReader section(String name) {
        return new SnapshotReader(get(name, Section.class, "a section"), where(name), restoration);
    }

    @Override
    public <T> @Nullable T constant(String name, Class<T> type) {
        Object constant = restoration.catalog.constant(name);
        return type.isInstance(constant) ? type.cast(constant) : null;
    }

    @Override
    public <T> List<T> constants(Class<T> type) {
        return restoration.catalog.constants(type);
    }

    @Override
    public void then(Runnable change) {
        restoration.add(change);
    }

    @Override
    public void drop(String name) {
        restoration.drop(shown(name));
        ignore(name);
    }

    @Override
    public boolean isDroppedOnPurpose(String name) {
        return restoration.catalog.rules.allowsDropping(shown(name));
    }

    @Override
    public void ignoreRest() {
        names().forEach(this::ignore);
    }

    @Override
    public void require(boolean holds, String name, String problem) {
        if (!holds) {
            throw error(name, problem);
        }
    }

    @Override
    public SaveException error(String name, String problem) {
        return restoration.error(shown(name) + " " + problem + ".");
    }

    @Override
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

    PreparedLoad restoration() {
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
        return where(name).replaceFirst("^" + StoredState.STATE + "/", "");
    }

    private String where(String name) {
        return path.isEmpty() ? name : path + "/" + name;
    }
}
