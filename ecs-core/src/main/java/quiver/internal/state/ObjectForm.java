package quiver.internal.state;

import java.lang.reflect.Type;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An ordinary class: an object is made {@linkplain Blanks blank}, and then its fields are set. */
final class ObjectForm extends FieldForm {
    ObjectForm(Class<?> type) {
        super(type);
    }

    @Override
    boolean mayFailToLoad() {
        return fields.hasTransient;
    }

    @Override
    Runnable rewinder(Object value) {
        return Memento.ofFields(fields.all, value);
    }

    @Override
    Maker open(SnapshotReader in, int count) {
        FieldValues stored = FieldValues.of(fields, in.section(Fields.SECTION), count);
        boolean initialises = fields.hasTransient && stored.heap.pass() != HeapReader.Pass.TRIAL;
        Supplier<?> blanks = Blanks.of(type, stored.lacking(), initialises || stored.isMigrated());
        return new FieldMaker(
                stored, stored.isMigrated() ? Maker.Filling.FROM_WHOLE_PARTS : Maker.Filling.PART_BY_PART) {
            @Override
            Object create(int index, Type declared, @Nullable Object[] parts, @Nullable Object kept) {
                return kept != null ? kept : blanks.get();
            }

            @Override
            void fill(int index, Object value, @Nullable Object[] parts) {
                values.fill(index, value, parts);
            }

            @Override
            void keepFinalObjectsOf(int index, Object kept) {
                values.keepFinalObjectsOf(index, kept);
            }
        };
    }
}
