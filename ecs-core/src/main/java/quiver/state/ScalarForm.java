package quiver.state;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.List;

/** Texts, boxed primitives and enums: immutable, and stored once for each value. An enum is stored by name. */
final class ScalarForm extends Form {
    private final Class<?> primitive;

    ScalarForm(Class<?> type) {
        super(type, Catalog.storedName(type));
        primitive = unboxed(type);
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
    void save(List<Object> values, List<int[]> partNumbers, StateWriter out) {
        if (primitive.isPrimitive()) {
            Object numbers = Array.newInstance(primitive, values.size());
            for (int i = 0; i < values.size(); i++) {
                Numbers.set(numbers, i, values.get(i));
            }
            out.putArray("values", numbers);
        } else {
            out.put("values", values.stream().map(ScalarForm::textOf).toList());
        }
    }

    @Override
    Maker open(StateReader in, int count) {
        if (primitive.isPrimitive()) {
            Object numbers = in.getArray("values", primitive.arrayType(), count);
            return (index, declared, kept, started) -> Numbers.get(numbers, index);
        }
        in.checkLength("values", count);
        List<String> texts = in.getTexts("values");
        return (index, declared, kept, started) -> type.isEnum() ? constant(texts.get(index), in) : texts.get(index);
    }

    private Object constant(String text, StateReader in) {
        for (Object constant : type.getEnumConstants()) {
            if (textOf(constant).equals(text)) {
                return constant;
            }
        }
        throw in.error("values", "has " + text + ", which " + type.getSimpleName() + " does not. Keep the constant");
    }

    private static String textOf(Object value) {
        return value instanceof Enum<?> constant ? constant.name() : (String) value;
    }

    private static Class<?> unboxed(Class<?> type) {
        return type.getPackageName().equals("java.lang")
                ? MethodType.methodType(type).unwrap().returnType()
                : type;
    }
}
