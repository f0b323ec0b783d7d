package quiver.internal.state;

import java.lang.reflect.Type;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A mutable {@code W} whose contents are one array, text or other object, an {@code A}. */
final class WrapperForm<W, A> extends MutableForm {
    private final Class<W> wrapper;
    private final Class<A> content;
    private final Supplier<W> blank;
    private final Function<W, A> unwrap;
    private final BiConsumer<W, A> refill;

    WrapperForm(Class<W> wrapper, Class<A> content, Supplier<W> blank, Function<W, A> unwrap, BiConsumer<W, A> refill) {
        super(wrapper, wrapper.getName(), 1, false);
        this.wrapper = wrapper;
        this.content = content;
        this.blank = blank;
        this.unwrap = unwrap;
        this.refill = refill;
    }

    @Override
    @Nullable
    Object[] contents(Object container) {
        return new Object[] {unwrap.apply(wrapper.cast(container))};
    }

    @Override
    Type[] elementTypes(Type declared) {
        return content == Object.class ? super.elementTypes(declared) : new Type[] {content};
    }

    @Override
    Object create(Type element, @Nullable Object setting, long layout, int length) {
        return blank.get();
    }

    @Override
    @SuppressWarnings("NullAway") // An AtomicReference may hold null.
    void fill(Object container, @Nullable Object[] contents) {
        refill.accept(wrapper.cast(container), content.cast(contents[0]));
    }
}
