package quiver.internal.state;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.state.StoredFields;

/** What a snapshot holds for the {@link Fields} of many objects. Fields that it lacks are left as they are. */
abstract class FieldValues {
    private static final Object ABSENT = new Object();

    final Fields fields;
    final SnapshotReader in;
    final HeapReader heap;
    final int count;

    /** For each stored field that holds objects, their numbers by owner, and what they must be. */
    final List<int[]> referenceLists = new ArrayList<>();

    final List<Type> referenceTypes = new ArrayList<>();

    private final Map<List<Object>, Type[]> referenceTypesByDeclared = new HashMap<>();

    FieldValues(Fields fields, SnapshotReader in, int count) {
        this.fields = fields;
        this.in = in;
        this.count = count;
        heap = in.restoration().heap;
    }

    static FieldValues of(Fields fields, SnapshotReader in, int count) {
        return of(fields, in, count, index -> Links.NO_ENTITY);
    }

    static FieldValues of(Fields fields, SnapshotReader in, int count, IntUnaryOperator entityOf) {
        List<Consumer<StoredFields>> steps = in.restoration().stepsFor(fields.type);
        return steps.isEmpty()
                ? new UnchangedFields(fields, in, count)
                : new MigratedFields(fields, in, count, steps, entityOf);
    }

    @SuppressWarnings("ReferenceEquality")
    static boolean isAbsent(@Nullable Object value) {
        return value == ABSENT;
    }

    abstract boolean isMigrated();

    /** One owner's values by field. The parts are the objects that {@link #references} lists, or null to fetch them. */
    final @Nullable Object[] valuesOf(int owner, @Nullable Object @Nullable [] parts) {
        @Nullable Object[] values = new Object[fields.all.length];
        Arrays.fill(values, ABSENT);
        read(owner, parts, values);
        Links links = in.restoration().catalog.links;
        for (int field = 0; field < values.length && heap.isForReal() && links.translates(); field++) {
            values[field] = isAbsent(values[field]) ? ABSENT : links.translate(fields.all[field], values[field]);
        }
        return values;
    }

    abstract void read(int owner, @Nullable Object @Nullable [] parts, @Nullable Object[] values);

    /** Builds every object that is referred to, so that filling cannot fail later. */
    abstract void check();

    /** The number of the object that one field of one owner holds, or 0 if that is not known. */
    int numberIn(int field, int owner) {
        return HeapWriter.NULL;
    }

    final int[] references(int owner) {
        int[] numbers = new int[referenceLists.size()];
        for (int part = 0; part < numbers.length; part++) {
            numbers[part] = referenceLists.get(part)[owner];
        }
        return numbers;
    }

    /** What a part must be, in an owner whose own place has this declared type. */
    final Type typeOfReference(int part, Type declared) {
        if (!(declared instanceof ParameterizedType generic)) {
            return referenceTypes.get(part);
        }
        List<Object> key = List.of(generic.getRawType(), List.of(generic.getActualTypeArguments()));
        return referenceTypesByDeclared.computeIfAbsent(key, unused -> referenceTypesIn(generic))[part];
    }

    /** The fields that the snapshot does not have under their names. */
    final List<Field> lacking() {
        return IntStream.range(0, fields.all.length)
                .filter(field -> !in.has(fields.name(field)))
                .mapToObj(field -> fields.all[field])
                .toList();
    }

    /** Has the objects in an owner's final fields refilled rather than replaced. */
    final void keepFinalObjectsOf(int index, Object owner) {
        for (int field = 0; field < fields.all.length; field++) {
            Object kept = Fields.get(fields.all[field], owner);
            if (Modifier.isFinal(fields.all[field].getModifiers()) && kept != null) {
                heap.keep(numberIn(field, index), kept);
            }
        }
    }

    final void fill(int index, Object owner, @Nullable Object @Nullable [] parts) {
        @Nullable Object[] values = valuesOf(index, parts);
        for (int field = 0; field < values.length; field++) {
            Object value = values[field];
            if (!isAbsent(value)) {
                Fields.set(fields.all[field], owner, fields.hasTransient ? intoOwn(field, index, owner, value) : value);
            }
        }
    }

    private Type[] referenceTypesIn(ParameterizedType declared) {
        return referenceTypes.stream()
                .map(Generics.declaredFor(fields.type, declared)::resolve)
                .toArray(Type[]::new);
    }

    /** A transient field may show the collection that the constructor put into a final one, so that one is filled. */
    @SuppressWarnings("ReferenceEquality")
    private @Nullable Object intoOwn(int field, int index, Object owner, @Nullable Object value) {
        Object own = Modifier.isFinal(fields.all[field].getModifiers()) ? Fields.get(fields.all[field], owner) : null;
        return own == null || value == null || own == value ? value : heap.moveInto(numberIn(field, index), value, own);
    }
}
