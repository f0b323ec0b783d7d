package quiver.internal.state;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A wrapper that shows another collection, as {@code Collections.unmodifiableList} does. That one is its setting. */
final class ViewForm<B> extends WholeForm {
    private final Class<B> backingType;
    private final Function<B, ?> wrap;

    ViewForm(Class<?> type, Class<B> backingType, Function<B, ?> wrap) {
        super(type, type.getName(), 1, false);
        this.backingType = backingType;
        this.wrap = wrap;
    }

    @Override
    @Nullable
    Object[] contents(Object view) {
        return NO_PARTS;
    }

    @Override
    Object setting(Object view) {
        return SerialForm.backingOf(view);
    }

    @Override
    Type settingType(Type declared) {
        return backingType.isArray()
                ? Object.class
                : declared instanceof ParameterizedType generic ? like(generic) : backingType;
    }

    /** Format 1 stored what {@code Arrays.asList} showed as its contents. */
    @Override
    Object build(@Nullable Object setting, @Nullable Object[] contents, long layout) {
        return wrap.apply(backingType.cast(setting != null ? setting : contents));
    }

    private Type like(ParameterizedType declared) {
        return Reflect.erasure(declared).isAssignableFrom(backingType) ? declared : backingType;
    }
}
