package quiver.state;

import com.artemis.World;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one stored object, or the columns of one row, as a {@linkplain SaveRules#withMigration migration} sees
 * them. Names are the stored ones. When the last step is done, each value goes into today's field of its name, and one
 * that has no such field makes the load refuse.
 */
public final class StoredFields {
    private final StateReader in;
    private final HeapReader heap;
    private final MigrationRun run;
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    /** A stored object that has not been asked for, and whose class may be gone. */
    private record Reference(int number) {}

    StoredFields(StateReader in, int count, int index, MigrationRun run) {
        this.in = in;
        this.run = run;
        heap = in.restoration().heap;
        for (String name : in.names()) {
            values.put(
                    name,
                    in.isSection(name)
                            ? new Reference(in.section(name).getReference(count, index))
                            : in.getElement(name, count, index));
        }
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public boolean getBoolean(String name) {
        return (Boolean) require(name, boolean.class);
    }

    public int getInt(String name) {
        return (Integer) require(name, int.class);
    }

    public long getLong(String name) {
        return (Long) require(name, long.class);
    }

    public float getFloat(String name) {
        return (Float) require(name, float.class);
    }

    public double getDouble(String name) {
        return (Double) require(name, double.class);
    }

    /** A text, or the name of an enum constant, which the game need not have any more. */
    public @Nullable String getText(String name) {
        if (stored(name) instanceof Reference reference && heap.sectionOf(reference.number) != null) {
            StateReader texts = Objects.requireNonNull(heap.sectionOf(reference.number));
            in.require(texts.hasTexts("values"), name, "is not a text or an enum constant");
            return texts.getText("values", heap.countLike(reference.number), heap.indexOf(reference.number));
        }
        return stored(name) instanceof Enum<?> constant ? constant.name() : get(name, String.class);
    }

    /** An object, built with today's classes. A step may change it. */
    @SuppressWarnings("unchecked")
    public <T> @Nullable T get(String name, Class<T> type) {
        Object value = convert(name, type);
        if (value != null && stored(name) instanceof Reference reference) {
            run.handOut(reference.number, value);
        }
        return (T) value;
    }

    /** The fields of an object whose class the game need not have any more, or null for null. They are only to read. */
    public @Nullable StoredFields getFields(String name) {
        if (!(stored(name) instanceof Reference reference)) {
            throw in.error(name, "is not a stored object");
        }
        if (reference.number == HeapWriter.NULL) {
            return null;
        }
        StateReader type = heap.sectionOf(reference.number);
        if (type == null || !type.has(Fields.SECTION)) {
            throw in.error(name, "is not stored as fields. Read it with get()");
        }
        return new StoredFields(
                type.section(Fields.SECTION), heap.countLike(reference.number), heap.indexOf(reference.number), run);
    }

    /** Adds or replaces a value. A number must fit its field exactly. An enum constant may be given by its name. */
    public void set(String name, @Nullable Object value) {
        values.put(name, value);
    }

    public void remove(String name) {
        stored(name);
        values.remove(name);
    }

    /**
     * Runs a task once the world is loaded, such as to give the entity a component that was split from this one. It gets
     * the entity that has this component or row, or -1 for any other object.
     */
    public void afterLoad(ObjIntConsumer<World> task) {
        run.tasksAfterLoad.add(task);
    }

    Set<String> names() {
        return values.keySet();
    }

    /** A value as a field of this type takes it. */
    @Nullable
    Object convert(String name, Type declared) {
        Class<?> type = Reflect.erasure(declared);
        Class<?> primitive = ScalarForm.unboxed(type);
        Object value = stored(name);
        if (value instanceof Reference reference) {
            value = heap.get(reference.number, primitive.isPrimitive() || type.isEnum() ? Object.class : declared);
        }
        if (value == null) {
            in.require(!type.isPrimitive(), name, "is null, which a " + type + " cannot be");
            return null;
        }
        if (primitive.isPrimitive() && ScalarForm.unboxed(value.getClass()).isPrimitive()) {
            Object one = Array.newInstance(ScalarForm.unboxed(value.getClass()), 1);
            Numbers.set(one, 0, value);
            return Numbers.get(in.convert(name, one, 1, primitive), 0);
        }
        if (type.isEnum() && value instanceof String text) {
            return ScalarForm.constant(type, text, in, name);
        }
        in.require(
                type.isInstance(value),
                name,
                "is a " + value.getClass().getSimpleName() + ", not a " + type.getSimpleName());
        return value;
    }

    private Object require(String name, Class<?> primitive) {
        return Objects.requireNonNull(convert(name, primitive));
    }

    private @Nullable Object stored(String name) {
        in.require(has(name), name, "is missing, and a migration asks for it");
        return values.get(name);
    }
}
