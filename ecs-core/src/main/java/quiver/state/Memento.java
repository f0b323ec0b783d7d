package quiver.state;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts some fields, and every object that they lead to, back in place as they were when it was made. */
final class Memento {
    private final Catalog catalog;
    private final List<Runnable> rewinders = new ArrayList<>();

    Memento(Field[] fields, Object owner, Catalog catalog) {
        this.catalog = catalog;
        rewinders.add(ofFields(fields, owner));
        List<@Nullable Object> unseen = new ArrayList<>();
        Arrays.stream(fields).forEach(field -> unseen.add(Fields.get(field, owner)));
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        while (!unseen.isEmpty()) {
            Object value = unseen.remove(unseen.size() - 1);
            if (value != null && seen.add(value)) {
                Collections.addAll(unseen, remember(value));
            }
        }
    }

    /** What gives these fields the values that they have now. */
    static Runnable ofFields(Field[] fields, Object owner) {
        @Nullable
        Object[] values =
                Arrays.stream(fields).map(field -> Fields.get(field, owner)).toArray();
        return () -> {
            for (int i = 0; i < fields.length; i++) {
                Fields.set(fields[i], owner, values[i]);
            }
        };
    }

    /** Inner objects go first, so that a hashed collection is refilled with keys that are as they were. */
    void rewind() {
        for (int i = rewinders.size() - 1; i >= 0; i--) {
            rewinders.get(i).run();
        }
    }

    private @Nullable Object[] remember(Object value) {
        if (catalog.linkTo(value) != null) {
            return Form.NO_PARTS;
        }
        try {
            Form form = catalog.formOf(Forms.classOf(value));
            rewinders.add(form.rewinder(value));
            return form.parts(value);
        } catch (Unstorable e) {
            // Saving and hashing name it. A world that does neither has no cause to fail.
            return Form.NO_PARTS;
        }
    }
}
