package quiver.internal.state;

import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An immutable container. */
class FrozenForm extends WholeForm {
    private final Function<Object, @Nullable Object[]> takeApart;
    private final Function<@Nullable Object[], Object> build;

    FrozenForm(
            Class<?> type, Function<Object, @Nullable Object[]> takeApart, Function<@Nullable Object[], Object> build) {
        super(
                type,
                type.getName(),
                Map.class.isAssignableFrom(type) || Map.Entry.class.isAssignableFrom(type) ? 2 : 1,
                type == Map.class || type == Set.class);
        this.takeApart = takeApart;
        this.build = build;
    }

    static FrozenForm ofCollection(Class<?> type, Function<@Nullable Object[], Object> build) {
        return new FrozenForm(type, ContainerForm::elementsOf, build);
    }

    /** For a class with one instance. */
    static FrozenForm ofSingleton(Object instance) {
        return new FrozenForm(instance.getClass(), value -> NO_PARTS, contents -> instance);
    }

    @Override
    @Nullable
    Object[] contents(Object container) {
        return takeApart.apply(container);
    }

    @Override
    Object build(@Nullable Object setting, @Nullable Object[] contents, long layout) {
        return build.apply(contents);
    }

    /** Libraries keep one empty container of each kind, or some of the time. */
    @Override
    boolean isValue(Object container) {
        if (container instanceof Collection<?> collection) {
            return collection.isEmpty();
        }
        return container instanceof Map<?, ?> map ? map.isEmpty() : contents(container).length == 0;
    }
}
