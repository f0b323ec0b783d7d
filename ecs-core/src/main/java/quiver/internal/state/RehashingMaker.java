package quiver.internal.state;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Builds one of libGDX's hash tables from format 1, which copied its slots, and moves the keys to the right ones. */
final class RehashingMaker extends Maker {
    private final Maker byFields;
    private final MutableForm table;

    RehashingMaker(Maker byFields, MutableForm table) {
        super(table, Filling.FROM_WHOLE_PARTS);
        this.byFields = byFields;
        this.table = table;
    }

    @Override
    int[] parts(int index) {
        return byFields.parts(index);
    }

    @Override
    Object create(int index, Type declared, @Nullable Object[] parts, @Nullable Object kept) {
        return byFields.create(index, declared, parts, kept);
    }

    // The stored arrays are read through a scratch table, so that they are still whole if this is called again.
    @Override
    void fill(int index, Object value, @Nullable Object[] parts) {
        Object stored = byFields.create(index, Object.class, parts, null);
        byFields.fill(index, stored, parts);
        Object rehashed = table.create(Object.class, table.setting(stored), table.layout(stored), 0);
        table.fill(rehashed, table.contents(stored));
        for (Field field : Fields.of(table.type).all) {
            Fields.set(field, value, Fields.get(field, rehashed));
        }
    }
}
