package quiver.internal.inspect;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Primitives;

/** A stored value. Its parts are made when they are asked for, so a graph may be of any size and have cycles. */
public final class Value {
    enum Shape {
        /** A number, an enum constant or anything else that is shown as it is. */
        WORD,
        TEXT,
        LIST,
        /** Keys and values in turn. */
        MAP,
        /** An object with named fields. */
        FIELDS,
        /** An object that is stored as one other, such as a date as its text. */
        WRAPPER
    }

    final Shape shape;

    /** The word or the text, and for any other shape the stored name of its class. */
    final String text;

    final int size;

    /** Its number among the stored objects, or 0. */
    int object;

    List<String> fieldNames = List.of();

    /** Whether its parts are sorted by their text, because their stored order depends on the JVM. */
    boolean isSorted;

    /** Whether it is up to a library if an equal value is the same object. */
    boolean mayBeCached;

    /** A container's comparator or default value, which is compared but not shown. */
    Supplier<Value> setting = Value::ofNull;

    private final IntFunction<Value> parts;
    private @Nullable Object numbers;
    private int start;

    Value(Shape shape, String text, int size, IntFunction<Value> parts) {
        this.shape = shape;
        this.text = text;
        this.size = size;
        this.parts = parts;
    }

    public static Value word(String word) {
        return new Value(Shape.WORD, word, 0, none -> ofNull());
    }

    static Value ofNull() {
        return word("null");
    }

    static Value text(String text) {
        return new Value(Shape.TEXT, text, 0, none -> ofNull());
    }

    /** An element of a primitive array. */
    static Value number(Object array, int index, HandleNames handles) {
        if (array instanceof float[] floats) {
            return word(Float.toString(floats[index]));
        }
        return word(
                array instanceof double[] doubles
                        ? Double.toString(doubles[index])
                        : handles.textOf(Primitives.getLong(array, index)));
    }

    /** A stretch of a primitive array. */
    static Value numbers(String type, Object array, int start, int size, HandleNames handles) {
        Value list = new Value(Shape.LIST, type, size, index -> number(array, start + index, handles));
        list.numbers = Primitives.isWhole(array.getClass().getComponentType()) ? array : null;
        list.start = start;
        return list;
    }

    boolean isScalar() {
        return shape == Shape.WORD || shape == Shape.TEXT;
    }

    boolean hasIdentity() {
        return object != 0 && !isScalar() && !mayBeCached;
    }

    Value part(int index) {
        return parts.apply(Objects.checkIndex(index, size));
    }

    /** Passes over equal whole numbers without making their text, and returns the first index that may differ. */
    int skipEqual(Value other, int from) {
        int index = from;
        while (numbers != null
                && other.numbers != null
                && index < Math.min(size, other.size)
                && Primitives.getLong(numbers, start + index)
                        == Primitives.getLong(other.numbers, other.start + index)) {
            index++;
        }
        return index;
    }
}
