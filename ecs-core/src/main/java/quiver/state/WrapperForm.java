package quiver.state;

import java.lang.reflect.Type;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A mutable {@code W} whose contents are one array or text, an {@code A}. */
final class WrapperForm<W, A> extends ContainerForm {
    private final Class<W> wrapper;
    private final Class<A> content;
    private final Function<W, A> unwrap;
    private final BiConsumer<W, A> refill;

    WrapperForm(Class<W> wrapper, Class<A> content, Function<W, A> unwrap, BiConsumer<W, A> refill) {
        super(wrapper, wrapper.getName(), 1, false);
        this.wrapper = wrapper;
        this.content = content;
        this.unwrap = unwrap;
        this.refill = refill;
    }

    @Override
    @Nullable
    Object[] contents(Object container) {
        return new Object[] {unwrap.apply(wrapper.cast(container))};
    }

    @Override
    Object empty(Type element, @Nullable Object setting, int length) {
        return Forms.construct(Objects.requireNonNull(Forms.constructor(type)));
    }

    @Override
    Object fill(@Nullable Object container, @Nullable Object[] contents) {
        refill.accept(
                wrapper.cast(Objects.requireNonNull(container)), content.cast(Objects.requireNonNull(contents[0])));
        return container;
    }
}
