package quiver.internal.listeners;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of listeners. Adding or removing makes a new list, so a change that a listener makes applies from
 * the next event. Every listener is called, whatever the others throw, and {@link Failures} decides what comes out.
 *
 * <p>A hot path writes the loop of {@code callEach} over {@link #array} itself. That needs no closure, and gives the JIT
 * a call site that sees only one kind of listener.
 */
public final class Listeners<L> {
    private final L[] array;

    private Listeners(L[] array) {
        this.array = array;
    }

    /** The arguments, usually none, are what gives the array its type. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <L> Listeners<L> of(L... listeners) {
        return new Listeners<>(listeners);
    }

    public Listeners<L> with(L listener) {
        return withAt(array.length, listener);
    }

    public Listeners<L> withAt(int index, L listener) {
        L[] longer = Arrays.copyOf(array, array.length + 1);
        System.arraycopy(array, index, longer, index + 1, array.length - index);
        longer[index] = Objects.requireNonNull(listener, "A listener cannot be null.");
        return new Listeners<>(longer);
    }

    /** Undoes one addition of this listener, if there was any. */
    public Listeners<L> without(L listener) {
        int index = Arrays.asList(array).indexOf(listener);
        if (index < 0) {
            return this;
        }
        L[] shorter = Arrays.copyOf(array, array.length - 1);
        System.arraycopy(array, index + 1, shorter, index, shorter.length - index);
        return new Listeners<>(shorter);
    }

    public Listeners<L> filter(Predicate<? super L> kept) {
        return new Listeners<>(Arrays.stream(array).filter(kept).toList().toArray(Arrays.copyOf(array, 0)));
    }

    public boolean isEmpty() {
        return array.length == 0;
    }

    /** The list's own array, which must not be written. */
    public L[] array() {
        return array;
    }

    /** Calls every listener in order, and then throws the first failure. */
    public void callEach(Consumer<? super L> call) {
        // Adapting the call to the other method would allocate a closure.
        Throwable failure = null;
        for (L listener : array) {
            try {
                call.accept(listener);
            } catch (Throwable e) {
                failure = Failures.merge(failure, e);
            }
        }
        Failures.throwIfAny(failure);
    }

    /**
     * Calls every listener with a number, which needs no closure. Returns what to throw in the end.
     *
     * @param failure what there was to throw before
     */
    public @Nullable Throwable callEach(ObjIntConsumer<? super L> call, int number, @Nullable Throwable failure) {
        for (L listener : array) {
            try {
                call.accept(listener, number);
            } catch (Throwable e) {
                failure = Failures.merge(failure, e);
            }
        }
        return failure;
    }
}
