package quiver.internal.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveException;
import quiver.state.SavedAs;

/** The stored fields of a class. Each is written as one list over many objects, under its name. */
public final class Fields {
    static final String SECTION = "fields";
    static final String REFERENCES = "objects";

    final Class<?> type;
    final Field[] all;
    final boolean hasTransient;
    private final Type[] valueTypes;

    /** What stands for the object in one field of one owner. */
    interface Referrer {
        long reference(int owner, int field);
    }

    Fields(Class<?> type, List<Field> fields) {
        this(type, fields, false);
    }

    /** Columns are arrays, and one element of each makes a row. */
    Fields(Class<?> type, List<Field> fields, boolean areColumns) {
        this.type = type;
        hasTransient = Reflect.lineage(type)
                .flatMap(each -> Arrays.stream(each.getDeclaredFields()))
                .anyMatch(
                        field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == Modifier.TRANSIENT);
        all = fields.toArray(Field[]::new);
        Generics inherited = Generics.inheritedBy(type);
        valueTypes = fields.stream()
                .map(field ->
                        areColumns ? field.getType().getComponentType() : inherited.resolve(field.getGenericType()))
                .toArray(Type[]::new);
        for (Field field : all) {
            if (!field.trySetAccessible()) {
                throw new SaveException(describe(field) + " cannot be stored: its module is not open to Quiver.");
            }
        }
    }

    /** The fields declared below {@code base}, but for static and transient ones, by name: the JDK promises no order. */
    public static List<Field> declaredBelow(Class<?> type, Class<?> base) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> declaring = type; declaring != null && declaring != base; declaring = declaring.getSuperclass()) {
            fields.addAll(List.of(declaring.getDeclaredFields()));
        }
        fields.removeIf(field -> !isStorable(field));
        fields.sort(Comparator.comparing(Fields::storedName));
        return fields;
    }

    /** The name under which a field is stored. */
    public static String storedName(Field field) {
        SavedAs savedAs = field.getAnnotation(SavedAs.class);
        return savedAs == null ? field.getName() : savedAs.value();
    }

    static Fields of(Class<?> type) {
        SavedMarks.checkFields(type);
        return new Fields(type, declaredBelow(type, Object.class));
    }

    static boolean isStorable(Field field) {
        return !field.isSynthetic() && (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0;
    }

    static String describe(Field field) {
        return "Field " + field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }

    public static @Nullable Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(describe(field) + " cannot be read.", e);
        }
    }

    static Object require(Field field, Object owner) {
        return Objects.requireNonNull(get(field, owner));
    }

    static void set(Field field, Object owner, @Nullable Object value) {
        try {
            // Setting a final field to the object that it holds would only earn a warning from later JDKs.
            if (!Modifier.isFinal(field.getModifiers()) || field.getType().isPrimitive() || field.get(owner) != value) {
                field.set(owner, value);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(describe(field) + " cannot be set.", e);
        }
    }

    /** A field that hides one of a superclass is told apart by how many others of its name come before it. */
    String name(int field) {
        String name = storedName(all[field]);
        return field > 0 && storedName(all[field - 1]).equals(name) ? "super." + name(field - 1) : name;
    }

    /** What stands for the object in a field. It names the field if that cannot be stored. */
    long refer(Object owner, int field, Catalog catalog, SnapshotWriter.References references) {
        Object value = get(all[field], owner);
        catalog.links.stored(all[field], value);
        return references.of(value, all[field]);
    }

    Type valueType(int field) {
        return valueTypes[field];
    }

    void save(List<?> owners, SnapshotWriter out, Referrer referrer) {
        for (int field = 0; field < all.length; field++) {
            if (all[field].getType().isPrimitive()) {
                Object values = Array.newInstance(all[field].getType(), owners.size());
                for (int owner = 0; owner < owners.size(); owner++) {
                    Numbers.set(values, owner, Objects.requireNonNull(get(all[field], owners.get(owner))));
                }
                out.catalog.links.stored(all[field], values);
                out.takeArray(name(field), values);
            } else {
                long[] references = new long[owners.size()];
                for (int owner = 0; owner < references.length; owner++) {
                    references[owner] = referrer.reference(owner, field);
                }
                out.section(name(field)).takeArray(REFERENCES, references);
            }
        }
    }
}
