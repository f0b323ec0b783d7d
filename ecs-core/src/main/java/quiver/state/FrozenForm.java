package quiver.state;

import java.lang.reflect.Type;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Immutable containers and values, which are made from their contents at one go. */
final class FrozenForm extends ContainerForm {
    private final Function<Object, @Nullable Object[]> takeApart;
    private final Function<@Nullable Object[], Object> build;

    FrozenForm(
            Class<?> type, Function<Object, @Nullable Object[]> takeApart, Function<@Nullable Object[], Object> build) {
        super(type, type.getName(), type == Map.class ? 2 : 1, type == Map.class || type == Set.class);
        this.takeApart = takeApart;
        this.build = build;
    }

    /** For a value that its text describes. */
    static FrozenForm ofText(Class<?> type, Function<String, Object> parser) {
        return new FrozenForm(
                type,
                value -> new Object[] {value.toString()},
                contents -> parser.apply((String) Objects.requireNonNull(contents[0])));
    }

    @Override
    @Nullable
    Object[] contents(Object container) {
        return takeApart.apply(container);
    }

    @Override
    @Nullable
    Object empty(Type element, @Nullable Object setting, int length) {
        return null;
    }

    @Override
    boolean canRefill(Object container, int length) {
        return false;
    }

    @Override
    Object fill(@Nullable Object container, @Nullable Object[] contents) {
        return build.apply(contents);
    }
}
