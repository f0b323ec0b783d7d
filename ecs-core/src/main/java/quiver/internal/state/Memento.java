package quiver.internal.state;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveException;

/** Puts some fields, and every object that they lead to, back in place as they were when it was made. */
final class Memento {
    private static final String FIELDS = "fields";

    private final List<Runnable> rewinders = new ArrayList<>();
    private final List<Runnable> keyedRewinders = new ArrayList<>();

    private record Held(Object value, Field field) {}

    /** A value that cannot be stored is a {@link SaveException}, since no reset could put it back. */
    Memento(Fields fields, Object owner, Catalog catalog) {
        if (!rememberInPlace(fields.all, owner, catalog)) {
            rewinders.clear();
            keyedRewinders.clear();
            rememberCopy(fields, owner, catalog);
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

    /** Sets and maps go last, the inner ones first, so that each is refilled with keys that are as they were. */
    void rewind() {
        for (int i = 0; i < rewinders.size(); i++) {
            rewinders.get(i).run();
        }
        for (int i = keyedRewinders.size() - 1; i >= 0; i--) {
            keyedRewinders.get(i).run();
        }
    }

    private boolean rememberInPlace(Field[] fields, Object owner, Catalog catalog) {
        rewinders.add(ofFields(fields, owner));
        ArrayDeque<Held> unseen = new ArrayDeque<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        BiConsumer<@Nullable Object, Field> meet = (value, field) -> {
            if (value != null && seen.add(value) && catalog.linkTo(value) == null) {
                unseen.add(new Held(value, field));
            }
        };
        Arrays.stream(fields).forEach(field -> meet.accept(Fields.get(field, owner), field));
        boolean all = true;
        while (!unseen.isEmpty()) {
            Held held = unseen.remove();
            try {
                Form form = catalog.formOf(Reflect.classOf(held.value));
                all &= form.isImmutable() || remember(form, held.value);
                @Nullable Object[] parts = form.parts(held.value);
                for (int part = 0; part < parts.length; part++) {
                    meet.accept(parts[part], Objects.requireNonNullElse(form.fieldOf(part), held.field));
                }
            } catch (Unstorable e) {
                throw e.in(held.field);
            }
        }
        return all;
    }

    private boolean remember(Form form, Object value) {
        Runnable rewinder = form.rewinder(value);
        if (rewinder != null) {
            (form instanceof MutableForm mutable && mutable.isKeyed() ? keyedRewinders : rewinders).add(rewinder);
        }
        return rewinder != null;
    }

    /** For objects that can only be made anew, such as those of a type that the game has taught. */
    private void rememberCopy(Fields fields, Object owner, Catalog catalog) {
        StoredState copy = StoredState.of(catalog, out -> out.putFields(FIELDS, fields, List.of(owner)));
        rewinders.add(() -> copy.prepare(catalog, in -> in.loadFields(FIELDS, fields, owner))
                .apply());
    }
}
