package quiver.internal.state;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.state.StateHasher;

/** A class or a record that is stored field by field. */
abstract class FieldForm extends Form {
    final Fields fields;
    private final int[] fieldByPart;

    FieldForm(Class<?> type) {
        super(type, Catalog.storedName(type));
        fields = Fields.of(type);
        fieldByPart = IntStream.range(0, fields.all.length)
                .filter(field -> !fields.all[field].getType().isPrimitive())
                .toArray();
    }

    /** Builds objects from the values of their fields. */
    abstract class FieldMaker extends Maker {
        final FieldValues values;

        FieldMaker(FieldValues values, Filling filling) {
            super(FieldForm.this, filling);
            this.values = values;
        }

        @Override
        final int[] parts(int index) {
            return values.references(index);
        }

        @Override
        final Type typeOf(int part, Type declared) {
            return values.typeOfReference(part, declared);
        }
    }

    @Override
    final @Nullable Object[] parts(Object value) {
        @Nullable Object[] parts = new Object[fieldByPart.length];
        for (int part = 0; part < parts.length; part++) {
            parts[part] = Fields.get(fieldOf(part), value);
        }
        return parts;
    }

    @Override
    final Field fieldOf(int part) {
        return fields.all[fieldByPart[part]];
    }

    @Override
    final void hash(Object value, StateHasher hasher) {
        for (Field field : fields.all) {
            if (field.getType().isPrimitive()) {
                hasher.add(Numbers.bitsOf(Objects.requireNonNull(Fields.get(field, value))));
            }
        }
    }

    @Override
    final void save(List<Object> values, List<int[]> partNumbers, SnapshotWriter out) {
        fields.save(
                values,
                out.section(Fields.SECTION),
                (owner, field) -> partNumbers.get(owner)[Arrays.binarySearch(fieldByPart, field)]);
    }
}
