package quiver.state;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a snapshot holds for the {@link Fields} of many objects. Fields that it lacks are left as they are. */
final class FieldValues {
    private final Field[] fields;
    private final Type[] types;
    private final @Nullable Object[] lists;
    private final HeapReader heap;
    private final Links links;
    private final int count;

    FieldValues(Fields stored, StateReader in, int count) {
        this.count = count;
        fields = stored.all;
        types = Arrays.stream(fields).map(Field::getGenericType).toArray(Type[]::new);
        lists = new Object[fields.length];
        heap = in.restoration().heap;
        links = in.restoration().catalog.links;
        Set<String> unknown = new LinkedHashSet<>(in.names());
        for (int field = 0; field < fields.length; field++) {
            if (unknown.remove(stored.name(field))) {
                lists[field] = read(in, stored.name(field), fields[field].getType());
            }
        }
        unknown.forEach(in::drop);
    }

    /** Builds every object that is referred to, so that filling cannot fail later. */
    void check() {
        for (int field = 0; field < fields.length; field++) {
            for (int owner = 0; owner < count && has(field) && !isPrimitive(field); owner++) {
                get(field, owner);
            }
        }
    }

    /** Has the objects in the final fields of the only owner refilled rather than replaced. */
    void keepFinalObjectsOf(Object owner) {
        for (int field = 0; field < fields.length; field++) {
            Object kept = Fields.get(fields[field], owner);
            if (Modifier.isFinal(fields[field].getModifiers())
                    && !isPrimitive(field)
                    && kept != null
                    && lists[field] instanceof int[] references) {
                heap.refill(references[0], kept);
            }
        }
    }

    boolean has(int field) {
        return lists[field] != null;
    }

    @Nullable
    Object get(int field, int owner) {
        Object list = Objects.requireNonNull(lists[field]);
        Object value = isPrimitive(field)
                ? Numbers.get(list, owner)
                : heap.get(((int[]) list)[owner], types[field], fields[field]);
        return heap.isForReal() ? links.translate(fields[field], value) : value;
    }

    void fill(int index, Object owner) {
        for (int field = 0; field < fields.length; field++) {
            if (has(field)) {
                Fields.set(fields[field], owner, get(field, index));
            }
        }
    }

    private boolean isPrimitive(int field) {
        return fields[field].getType().isPrimitive();
    }

    private Object read(StateReader in, String name, Class<?> type) {
        in.require(
                in.isSection(name) != type.isPrimitive(),
                name,
                "was not stored from a field of type " + type.getSimpleName() + ". Give the new field a new name");
        return type.isPrimitive()
                ? in.getArray(name, type.arrayType(), count)
                : in.section(name).getInts(Fields.REFERENCES, count, HeapWriter.NULL, heap.size());
    }
}
