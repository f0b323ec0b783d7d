package quiver.state;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves, loads and resets a service or a system: its {@link Saved} fields, and then whatever it does as {@link Stateful}. */
public final class Part implements Stateful {
    private static final String FIELDS = "@fields";
    private static final String PARTS = "@parts";

    private final Object owner;
    private final Catalog catalog;
    private final Fields values;
    private final Field[] nesting;
    private final @Nullable Part[] nested;
    private final Memento start;

    /** Takes the saved fields' present values as those to reset to, and registers their types. */
    public Part(Object owner, Catalog catalog) {
        this.owner = owner;
        this.catalog = catalog;
        Map<Boolean, List<Field>> byNesting =
                savedFields(owner.getClass()).collect(Collectors.partitioningBy(field -> hasState(field.getType())));
        values = new Fields(Objects.requireNonNull(byNesting.get(false)));
        nesting = new Fields(Objects.requireNonNull(byNesting.get(true))).all;
        nested = new Part[nesting.length];
        Arrays.stream(values.all).forEach(field -> catalog.register(field.getGenericType()));
        start = new Memento(values.all, owner, catalog);
        IntStream.range(0, nesting.length).forEach(this::nested);
    }

    /** Whether objects of a class have anything to save. */
    public static boolean hasState(Class<?> type) {
        return Stateful.class.isAssignableFrom(type)
                || savedFields(type).findAny().isPresent();
    }

    /** The name that it is stored under. */
    public String name() {
        return Catalog.storedName(owner.getClass());
    }

    @Override
    public void save(StateWriter out) {
        if (values.all.length > 0) {
            out.putFields(FIELDS, values, List.of(owner));
        }
        StateWriter parts = nesting.length > 0 ? out.section(PARTS) : out;
        for (int i = 0; i < nesting.length; i++) {
            Part part = nested(i);
            if (part != null) {
                part.save(parts.section(Fields.storedName(nesting[i])));
            }
        }
        if (owner instanceof Stateful stateful) {
            stateful.save(out);
        }
    }

    @Override
    public void load(StateReader in) {
        if (in.has(FIELDS)) {
            FieldValues stored = in.getFields(FIELDS, values, 1);
            stored.keepFinalObjectsOf(owner);
            in.then(() -> stored.fill(0, owner));
        }
        if (in.has(PARTS)) {
            loadNested(in.section(PARTS));
        }
        if (owner instanceof Stateful stateful) {
            stateful.load(in);
        }
    }

    @Override
    public void reset() {
        start.rewind();
        for (int i = 0; i < nesting.length; i++) {
            Part part = nested(i);
            if (part != null) {
                part.reset();
            }
        }
        if (owner instanceof Stateful stateful) {
            stateful.reset();
        }
    }

    @Override
    public void startLate() {
        for (int i = 0; i < nesting.length; i++) {
            Part part = nested(i);
            if (part != null) {
                part.startLate();
            }
        }
        if (owner instanceof Stateful stateful) {
            stateful.startLate();
        }
    }

    @Override
    public void nameConstants(BiConsumer<String, Object> names) {
        if (owner instanceof Stateful stateful) {
            stateful.nameConstants(names);
        }
    }

    private void loadNested(StateReader in) {
        List<String> names = Arrays.stream(nesting).map(Fields::storedName).toList();
        for (String name : in.names()) {
            int index = names.indexOf(name);
            Part part = index < 0 ? null : nested(index);
            if (part != null) {
                part.load(in.section(name));
            } else {
                in.require(
                        index < 0 || Fields.get(nesting[index], owner) != null,
                        name,
                        "has no object to load into. Set that field before loading");
                in.drop(name);
            }
        }
    }

    /** Null for an empty field, and for one that holds a service or a system, which is a part in its own right. */
    private @Nullable Part nested(int index) {
        Object value = Fields.get(nesting[index], owner);
        Part part = nested[index];
        if (part == null || part.owner != value) {
            part = value == null || catalog.isPart(value) ? null : new Part(value, catalog);
            nested[index] = part;
        }
        return part;
    }

    private static Stream<Field> savedFields(Class<?> type) {
        return Fields.declaredBelow(type, Object.class).stream()
                .filter(field -> field.isAnnotationPresent(Saved.class));
    }
}
