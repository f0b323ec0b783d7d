package quiver.internal.state;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.state.Saved;
import quiver.state.Stateful;

/** Saves, loads and resets a service or a system: its {@link Saved} fields, and then whatever it does as {@link Stateful}. */
public final class Part {
    private static final String FIELDS = "@fields";
    private static final String PARTS = "@parts";

    final Object owner;
    private final String linkName;
    private final Catalog catalog;
    private final Fields plain;

    /** The plain fields, and those of nested objects that are not final and so may come to hold something else. */
    private final Fields stored;

    private final Nested[] nested;
    private @Nullable Memento start;

    /**
     * A saved field whose type has state of its own. The object that the world was built with, or one that replaced it,
     * is a part: it is refilled in place, and others refer to it by name.
     */
    private final class Nested {
        final Field field;
        final String name;

        @Nullable
        Object firstValue;

        @Nullable
        Part first;

        @Nullable
        Part current;

        Nested(Field field) {
            this.field = field;
            name = linkName + "/" + Fields.storedName(field);
            firstValue = Fields.get(field, owner);
        }

        /** An object that a fresh world would not have in this field is stored as any other value is. */
        @SuppressWarnings("ReferenceEquality")
        void refresh(boolean adoptAny) {
            Object value = Fields.get(field, owner);
            if (value != null && !catalog.isPart(value) && (value instanceof Stateful || suits(value, adoptAny))) {
                catalog.namePart(name, value);
                current = first != null && first.owner == value ? first : new Part(value, name, catalog, List.of());
                if (first == null) {
                    first = current;
                    firstValue = value;
                }
            }
            if (current != null) {
                current.refresh(adoptAny);
            }
        }

        private boolean suits(Object value, boolean adoptAny) {
            return first == null ? adoptAny : value.getClass() == first.owner.getClass();
        }
    }

    /** The inherited fields are saved as if they were marked. */
    public Part(Object owner, Catalog catalog, List<Field> inherited) {
        this(owner, linkNameOf(owner), catalog, inherited);
    }

    private Part(Object owner, String linkName, Catalog catalog, List<Field> inherited) {
        this.owner = owner;
        this.linkName = linkName;
        this.catalog = catalog;
        List<Field> saved = Fields.declaredBelow(owner.getClass(), Object.class).stream()
                .filter(field -> field.isAnnotationPresent(Saved.class) || inherited.contains(field))
                .toList();
        plain = fieldsOf(saved, field -> !hasState(field.getType()));
        stored = fieldsOf(saved, field -> !hasState(field.getType()) || !Modifier.isFinal(field.getModifiers()));
        nested = Arrays.stream(fieldsOf(saved, field -> hasState(field.getType())).all)
                .map(Nested::new)
                .toArray(Nested[]::new);
        for (Field field : stored.all) {
            catalog.register(field.getGenericType());
            if (!field.getType().isPrimitive() && !inherited.contains(field)) {
                catalog.addGameClass(field.getDeclaringClass());
            }
        }
    }

    /** Whether objects of a class have anything to save. */
    public static boolean hasState(Class<?> type) {
        return Stateful.class.isAssignableFrom(type) || SavedMarks.hasAny(type);
    }

    static String linkNameOf(Object member) {
        return "the " + Catalog.storedName(member.getClass());
    }

    /** The name that it is stored under. */
    public String name() {
        return Catalog.storedName(owner.getClass());
    }

    /** Finds the nested objects as they are now. While the world is being built, any counts as what it starts with. */
    public void refresh(boolean building) {
        for (Nested each : nested) {
            each.refresh(building);
        }
    }

    /** Takes the present values as those to reset to, wherever there are none yet. Call it after all have refreshed. */
    public void rememberStart() {
        if (start == null) {
            start = new Memento(plain, owner, catalog);
        }
        nestedParts().forEach(Part::rememberStart);
    }

    /** The service or system, and each object nested in it. */
    public Stream<Object> objects() {
        return Stream.concat(Stream.of(owner), nestedParts().flatMap(Part::objects));
    }

    public void save(SnapshotWriter out) {
        if (stored.all.length > 0) {
            out.putFields(FIELDS, stored, List.of(owner));
        }
        SnapshotWriter parts = nested.length > 0 ? out.section(PARTS) : out;
        for (Nested each : nested) {
            if (each.current != null) {
                each.current.save(parts.section(Fields.storedName(each.field)));
            }
        }
        if (owner instanceof Stateful stateful) {
            stateful.save(out);
        }
    }

    /** Whatever the snapshot has here that it neither reads nor writes any more counts as dropped. */
    public void load(SnapshotReader in) {
        if (in.has(PARTS)) {
            loadNested(in.section(PARTS));
        }
        if (in.has(FIELDS)) {
            in.loadFields(FIELDS, stored, owner);
        }
        if (owner instanceof Stateful stateful) {
            stateful.load(in);
        }
        Set<String> written = new HashSet<>();
        in.dropUnread(name -> (written.isEmpty() ? addNamesWritten(written) : written).contains(name));
    }

    @SuppressWarnings("ReferenceEquality")
    public void reset() {
        Objects.requireNonNull(start).rewind();
        for (Nested each : nested) {
            Object value = Fields.get(each.field, owner);
            if (value instanceof Stateful && (each.current == null || each.current.owner != value)) {
                each.refresh(false);
                rememberStart();
            }
            // What describes its own state can also start afresh by itself, so the game's choice of it stands.
            if (!(value instanceof Stateful)) {
                Fields.set(each.field, owner, each.firstValue);
            }
            if (each.first != null && each.first != each.current) {
                each.first.reset();
            }
            if (each.current != null) {
                each.current.reset();
            }
        }
        if (owner instanceof Stateful stateful) {
            stateful.reset();
        }
    }

    public void startLate() {
        nestedParts().forEach(Part::startLate);
        if (owner instanceof Stateful stateful) {
            stateful.startLate();
        }
    }

    public void nameConstants(BiConsumer<String, Object> names) {
        nestedParts().forEach(part -> part.nameConstants(names));
        if (owner instanceof Stateful stateful) {
            stateful.nameConstants(names);
        }
    }

    private void loadNested(SnapshotReader in) {
        for (Nested each : nested) {
            String name = Fields.storedName(each.field);
            if (in.has(name) && each.current == null) {
                each.refresh(true);
                rememberStart();
            }
            Part part = each.current;
            if (!in.has(name)) {
                in.then(() -> Optional.ofNullable(part).ifPresent(Part::startLate));
            } else if (part != null) {
                in.then(() -> Fields.set(each.field, owner, part.owner));
                part.load(in.section(name));
            } else {
                // It is a part in its own right, which format 1 stored under each of its holders.
                in.require(
                        Fields.get(each.field, owner) != null,
                        name,
                        "has no object to load into. Set that field before loading");
                in.section(name).ignoreRest();
            }
        }
    }

    private Set<String> addNamesWritten(Set<String> names) {
        SnapshotWriter out = new SnapshotWriter(catalog, (value, field) -> 0, 0);
        save(out);
        out.section.addNamesTo(names);
        return names;
    }

    private Stream<Part> nestedParts() {
        return Arrays.stream(nested).map(each -> each.current).filter(Objects::nonNull);
    }

    private Fields fieldsOf(List<Field> saved, Predicate<Field> wanted) {
        return new Fields(owner.getClass(), saved.stream().filter(wanted).toList());
    }
}
