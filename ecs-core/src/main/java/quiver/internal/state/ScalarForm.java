package quiver.internal.state;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveException;
import quiver.state.StateHasher;

/** Texts, boxed primitives and enums: immutable, and stored once for each value. An enum is stored by name. */
final class ScalarForm extends Form {
    private final Class<?> primitive;
    private final List<String> constantNames;

    ScalarForm(Class<?> type) {
        super(type, Catalog.storedName(type));
        primitive = unboxed(type);
        constantNames = !type.isEnum()
                ? List.of()
                : Arrays.stream(type.getEnumConstants())
                        .map(constant -> storedName((Enum<?>) constant))
                        .toList();
        if (Set.copyOf(constantNames).size() < constantNames.size()) {
            throw new SaveException(
                    "Two constants of " + type.getSimpleName() + " are stored under one name. Change a @SavedAs.");
        }
    }

    static boolean suits(Class<?> type) {
        return type == String.class || type.isEnum() || unboxed(type) != type;
    }

    @Override
    void hash(Object value, StateHasher hasher) {
        if (primitive.isPrimitive()) {
            hasher.add(Numbers.bitsOf(value));
        } else {
            hasher.add(textOf(value));
        }
    }

    @Override
    void save(List<Object> values, List<int[]> partNumbers, SnapshotWriter out) {
        if (primitive.isPrimitive()) {
            Object numbers = Array.newInstance(primitive, values.size());
            for (int i = 0; i < values.size(); i++) {
                Numbers.set(numbers, i, values.get(i));
            }
            out.putArray("values", numbers);
        } else {
            out.put("values", values.stream().map(this::textOf).toList());
        }
    }

    @Override
    boolean isValue(Object value) {
        return true;
    }

    @Override
    boolean isImmutable() {
        return true;
    }

    @Override
    Maker open(SnapshotReader in, int count) {
        IntFunction<Object> values = valuesIn(in, count);
        return new Maker(this, Maker.Filling.NEVER) {
            @Override
            Object create(int index, Type declared, @Nullable Object[] parts, @Nullable Object kept) {
                return values.apply(index);
            }
        };
    }

    /** The constant that is stored under this text, or else has it as its name. */
    static Object constant(Class<?> type, String text, SnapshotReader in, String name) {
        List<Enum<?>> constants = Arrays.stream(type.getEnumConstants())
                .<Enum<?>>map(constant -> (Enum<?>) constant)
                .toList();
        return Stream.concat(
                        constants.stream()
                                .filter(constant -> storedName(constant).equals(text)),
                        constants.stream().filter(constant -> constant.name().equals(text)))
                .findFirst()
                .orElseThrow(() -> in.error(
                        name,
                        "has " + text + ", which " + type.getSimpleName()
                                + " does not. Mark the constant that it became @SavedAs(\"" + text
                                + "\"), or migrate the field that holds it"));
    }

    /** The primitive type of a box, or any other class itself. */
    static Class<?> unboxed(Class<?> type) {
        return type.getPackageName().equals("java.lang")
                ? MethodType.methodType(type).unwrap().returnType()
                : type;
    }

    private IntFunction<Object> valuesIn(SnapshotReader in, int count) {
        if (primitive.isPrimitive()) {
            Object numbers = in.getArray("values", primitive.arrayType(), count);
            return index -> Numbers.get(numbers, index);
        }
        in.checkLength("values", count);
        List<String> texts = in.getTexts("values");
        return index -> type.isEnum() ? constant(type, texts.get(index), in, "values") : texts.get(index);
    }

    @SuppressWarnings("EnumOrdinal")
    private String textOf(Object value) {
        return value instanceof Enum<?> constant ? constantNames.get(constant.ordinal()) : (String) value;
    }

    private static String storedName(Enum<?> constant) {
        try {
            return Fields.storedName(constant.getDeclaringClass().getField(constant.name()));
        } catch (NoSuchFieldException e) {
            // A shrinker has renamed the field, which leaves the constant's own name.
            return constant.name();
        }
    }
}
