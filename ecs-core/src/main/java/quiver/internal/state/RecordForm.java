package quiver.internal.state;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A record, which is built by its canonical constructor. A component that the snapshot lacks is 0 or null. */
final class RecordForm extends FieldForm {
    private final int[] fieldByArgument;
    private final @Nullable Constructor<?> canonical;

    RecordForm(Class<?> type) {
        super(type);
        List<String> names = Arrays.stream(fields.all).map(Field::getName).toList();
        RecordComponent[] components = type.getRecordComponents();
        fieldByArgument = Arrays.stream(components)
                .mapToInt(component -> names.indexOf(component.getName()))
                .toArray();
        canonical = Reflect.constructor(
                type, Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
    }

    @Override
    boolean isImmutable() {
        return true;
    }

    @Override
    boolean mayFailToLoad() {
        return true;
    }

    @Override
    Maker open(SnapshotReader in, int count) {
        HeapReader heap = in.restoration().heap;
        return new FieldMaker(FieldValues.of(fields, in.section(Fields.SECTION), count), Maker.Filling.NEVER) {
            @Override
            Object create(int index, Type declared, @Nullable Object[] parts, @Nullable Object kept) {
                @Nullable Object[] stored = values.valuesOf(index, parts);
                @Nullable Object[] arguments = new Object[stored.length];
                for (int i = 0; i < arguments.length; i++) {
                    int field = fieldByArgument[i];
                    arguments[i] = FieldValues.isAbsent(stored[field])
                            ? Reflect.zeroOf(fields.all[field].getType())
                            : stored[field];
                }
                return Reflect.construct(canonical, arguments);
            }

            @Override
            @SuppressWarnings("ReferenceEquality")
            @Nullable
            String flaw(int index, Object value, @Nullable Object[] parts, boolean strict) {
                @Nullable Object[] stored = strict ? values.valuesOf(index, parts) : Form.NO_PARTS;
                for (int field = 0, part = 0; field < stored.length; field++) {
                    Field component = fields.all[field];
                    Object held = Fields.get(component, value);
                    int number = component.getType().isPrimitive() ? HeapWriter.NULL : parts(index)[part++];
                    if (held != stored[field] && !isCopy(held, stored[field])) {
                        return "has a constructor that changes " + component.getName();
                    }
                    if (held != stored[field] && held != null && !ScalarForm.suits(Reflect.classOf(held))) {
                        in.restoration().requireOnceBuilt(() -> !heap.isShared(number), component);
                    }
                }
                return null;
            }
        };
    }

    private static boolean isCopy(@Nullable Object copy, @Nullable Object original) {
        return Objects.deepEquals(copy, original)
                || (copy instanceof Collection<?> one
                        && original instanceof Collection<?> other
                        && Arrays.equals(one.toArray(), other.toArray()));
    }
}
