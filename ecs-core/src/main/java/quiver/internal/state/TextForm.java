package quiver.internal.state;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An immutable value that a text describes, such as a date. */
final class TextForm<T> extends WholeForm {
    private final Class<T> valueType;
    private final Function<T, String> printer;
    private final Function<String, ?> parser;

    TextForm(Class<T> type, Function<String, ?> parser) {
        this(type, Object::toString, parser);
    }

    TextForm(Class<T> type, Function<T, String> printer, Function<String, ?> parser) {
        super(type, type.getName(), 1, false);
        valueType = type;
        this.printer = printer;
        this.parser = parser;
    }

    @Override
    @Nullable
    Object[] contents(Object value) {
        return new Object[] {printer.apply(valueType.cast(value))};
    }

    @Override
    Object build(@Nullable Object setting, @Nullable Object[] contents, long layout) {
        return parser.apply((String) Objects.requireNonNull(contents[0]));
    }

    @Override
    boolean isValue(Object value) {
        return true;
    }
}
