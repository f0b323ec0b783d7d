package quiver.state;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisStd;

/**
 * A game's own class or record, stored field by field. A class is built by its constructor without arguments, or
 * without any constructor if it has none; a record by its canonical constructor.
 */
final class ObjectForm extends Form {
    private final Fields fields;
    private final int[] fieldByPart;

    ObjectForm(Class<?> type) {
        super(type, Catalog.storedName(type));
        fields = Fields.of(type);
        fieldByPart = IntStream.range(0, fields.all.length)
                .filter(field -> !fields.all[field].getType().isPrimitive())
                .toArray();
    }

    @Override
    @Nullable
    Object[] parts(Object value) {
        @Nullable Object[] parts = new Object[fieldByPart.length];
        for (int part = 0; part < parts.length; part++) {
            parts[part] = Fields.get(fieldOf(part), value);
        }
        return parts;
    }

    @Override
    Field fieldOf(int part) {
        return fields.all[fieldByPart[part]];
    }

    @Override
    void hash(Object value, StateHasher hasher) {
        for (Field field : fields.all) {
            if (field.getType().isPrimitive()) {
                hasher.add(Numbers.bitsOf(Objects.requireNonNull(Fields.get(field, value))));
            }
        }
    }

    @Override
    Runnable rewinder(Object value) {
        return type.isRecord() ? super.rewinder(value) : Memento.ofFields(fields.all, value);
    }

    @Override
    void save(List<Object> values, List<int[]> partNumbers, StateWriter out) {
        fields.save(
                values,
                out.section("fields"),
                (owner, field) -> partNumbers.get(owner)[Arrays.binarySearch(fieldByPart, field)]);
    }

    @Override
    Maker open(StateReader in, int count) {
        FieldValues values = new FieldValues(fields, in.section("fields"), count);
        if (type.isRecord()) {
            return recordMaker(values);
        }
        Supplier<?> blanks = blanks();
        return (index, declared, kept, started) -> {
            Object value = kept != null ? kept : blanks.get();
            started.accept(value);
            values.fill(index, value);
            return value;
        };
    }

    private Supplier<?> blanks() {
        Constructor<?> constructor = Forms.constructor(type);
        if (constructor == null) {
            return new ObjenesisStd(false).getInstantiatorOf(type)::newInstance;
        }
        return () -> Forms.construct(constructor);
    }

    private Maker recordMaker(FieldValues values) {
        List<String> names = Arrays.stream(fields.all).map(Field::getName).toList();
        int[] fieldByArgument = Arrays.stream(type.getRecordComponents())
                .mapToInt(component -> names.indexOf(component.getName()))
                .toArray();
        Class<?>[] types = IntStream.of(fieldByArgument)
                .mapToObj(field -> fields.all[field].getType())
                .toArray(Class<?>[]::new);
        Constructor<?> canonical = Objects.requireNonNull(Forms.constructor(type, types));
        return (index, declared, kept, started) -> {
            @Nullable Object[] arguments = new Object[types.length];
            for (int i = 0; i < types.length; i++) {
                arguments[i] = values.has(fieldByArgument[i])
                        ? values.get(fieldByArgument[i], index)
                        : Array.get(Array.newInstance(types[i], 1), 0);
            }
            return Forms.construct(canonical, arguments);
        };
    }
}
