package quiver.internal.state;

import java.lang.reflect.Type;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveRules;

/** A type that a game has {@linkplain SaveRules#withType taught}, which is stored as its stand-in. */
final class TaughtForm<T, S> extends WholeForm {
    final Class<S> standIn;
    private final Class<T> taught;
    private final Function<? super T, ? extends S> toStandIn;
    private final Function<? super S, ? extends T> fromStandIn;

    TaughtForm(
            Class<T> taught,
            Class<S> standIn,
            Function<? super T, ? extends S> toStandIn,
            Function<? super S, ? extends T> fromStandIn) {
        super(taught, Catalog.storedName(taught), 1, false);
        this.taught = taught;
        this.standIn = standIn;
        this.toStandIn = toStandIn;
        this.fromStandIn = fromStandIn;
    }

    @Override
    @Nullable
    Object[] contents(Object value) {
        Object stored = toStandIn.apply(taught.cast(value));
        if (stored == null || taught.isInstance(stored)) {
            throw new Unstorable(
                    type,
                    "whose stand-in is null or of that type again. Fix the function given to SaveRules.withType()");
        }
        return new Object[] {stored};
    }

    @Override
    Type[] elementTypes(Type declared) {
        return new Type[] {standIn};
    }

    @Override
    Object build(@Nullable Object setting, @Nullable Object[] contents, long layout) {
        return Objects.requireNonNull(fromStandIn.apply(standIn.cast(Objects.requireNonNull(contents[0]))));
    }

    @Override
    boolean copiesContents() {
        return true;
    }

    @Override
    boolean isImmutable() {
        return false;
    }
}
