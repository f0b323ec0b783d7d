package quiver.internal.state;

import com.artemis.World;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import quiver.state.StoredFields;

/** The one implementation of {@link StoredFields}. */
public final class MigrationFields implements StoredFields {
    private final SnapshotReader in;
    private final HeapReader heap;
    private final MigrationRun run;
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    /** A stored object that has not been asked for, and whose class may be gone. */
    private record Reference(int number) {}

    MigrationFields(SnapshotReader in, int count, int index, MigrationRun run) {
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

    @Override
    public boolean has(String name) {
        return values.containsKey(name);
    }

    @Override
    public boolean getBoolean(String name) {
        return (Boolean) require(name, boolean.class);
    }

    @Override
    public int getInt(String name) {
        return (Integer) require(name, int.class);
    }

    @Override
    public long getLong(String name) {
        return (Long) require(name, long.class);
    }

    @Override
    public float getFloat(String name) {
        return (Float) require(name, float.class);
    }

    @Override
    public double getDouble(String name) {
        return (Double) require(name, double.class);
    }

    @Override
    public @Nullable String getText(String name) {
        if (stored(name) instanceof Reference reference && heap.sectionOf(reference.number) != null) {
            SnapshotReader texts = Objects.requireNonNull(heap.sectionOf(reference.number));
            in.require(texts.hasTexts("values"), name, "is not a text or an enum constant");
            return texts.getText("values", heap.countLike(reference.number), heap.indexOf(reference.number));
        }
        return stored(name) instanceof Enum<?> constant ? constant.name() : get(name, String.class);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T> @Nullable T get(String name, Class<T> type) {
        Object value = convert(name, type);
        if (value != null && stored(name) instanceof Reference reference) {
            run.handOut(reference.number, value);
        }
        return (T) value;
    }

    @Override
    public @Nullable MigrationFields getFields(String name) {
        if (!(stored(name) instanceof Reference reference)) {
            throw in.error(name, "is not a stored object");
        }
        if (reference.number == HeapWriter.NULL) {
            return null;
        }
        SnapshotReader type = heap.sectionOf(reference.number);
        if (type == null || !type.has(Fields.SECTION)) {
            throw in.error(name, "is not stored as fields. Read it with get()");
        }
        return new MigrationFields(
                type.section(Fields.SECTION), heap.countLike(reference.number), heap.indexOf(reference.number), run);
    }

    @Override
    public void set(String name, @Nullable Object value) {
        values.put(name, value);
    }

    @Override
    public void remove(String name) {
        stored(name);
        values.remove(name);
    }

    @Override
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
