package quiver.internal.state;

import java.lang.reflect.Type;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stored fields that go straight into the fields of their names. */
final class UnchangedFields extends FieldValues {
    /** By field: an array of its own type or of object numbers, or null if the snapshot lacks it. */
    private final @Nullable Object[] lists;

    private final Type[] types;

    UnchangedFields(Fields fields, SnapshotReader in, int count) {
        super(fields, in, count);
        lists = new Object[fields.all.length];
        types = new Type[lists.length];
        Set<String> unknown = new LinkedHashSet<>(in.names());
        for (int field = 0; field < lists.length; field++) {
            types[field] = fields.valueType(field);
            if (unknown.remove(fields.name(field))) {
                lists[field] = readList(fields.name(field), types[field]);
            }
        }
        unknown.forEach(in::drop);
    }

    @Override
    boolean isMigrated() {
        return false;
    }

    /** A primitive field's values for all owners, or null if the snapshot lacks it. */
    @Nullable
    Object list(int field) {
        return lists[field];
    }

    @Override
    void read(int owner, @Nullable Object @Nullable [] parts, @Nullable Object[] values) {
        for (int field = 0, part = 0; field < values.length; field++) {
            Object list = lists[field];
            if (list == null) {
                continue;
            }
            if (isPrimitive(types[field])) {
                values[field] = Numbers.get(list, owner);
            } else {
                values[field] = parts != null ? parts[part++] : fetch(field, owner);
            }
        }
    }

    @Override
    void check() {
        for (int field = 0; field < lists.length; field++) {
            for (int owner = 0; owner < count && lists[field] != null && !isPrimitive(types[field]); owner++) {
                fetch(field, owner);
            }
        }
    }

    @Override
    int numberIn(int field, int owner) {
        return !isPrimitive(types[field]) && lists[field] instanceof int[] numbers ? numbers[owner] : HeapWriter.NULL;
    }

    private @Nullable Object fetch(int field, int owner) {
        return heap.get(numberIn(field, owner), types[field], fields.all[field]);
    }

    private Object readList(String name, Type type) {
        in.require(
                in.isSection(name) != isPrimitive(type),
                name,
                "was not stored from a field of type " + Reflect.erasure(type).getSimpleName()
                        + ". Convert it in a migration");
        if (isPrimitive(type)) {
            return in.getArray(name, Reflect.erasure(type).arrayType(), count);
        }
        int[] numbers = in.section(name).getInts(Fields.REFERENCES, count, HeapWriter.NULL, heap.size());
        referenceLists.add(numbers);
        referenceTypes.add(type);
        return numbers;
    }

    private static boolean isPrimitive(Type type) {
        return type instanceof Class<?> plain && plain.isPrimitive();
    }
}
