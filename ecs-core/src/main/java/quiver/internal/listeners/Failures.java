package quiver.internal.listeners;

import org.jspecify.annotations.Nullable;

/**
 * The rule for listeners that throw: the work is finished, and then the first failure is thrown unchanged, with later
 * ones suppressed in it. That holds for errors too, and for the checked exceptions that Kotlin code may throw.
 *
 * <p>A loop keeps the failure in a local variable. An instance keeps it for work that spans several methods.
 */
public final class Failures {
    private static final int MOST_SUPPRESSED = 8;

    private @Nullable Throwable first;

    /** The failure to throw in the end, given the one so far and a new one. */
    @SuppressWarnings("ReferenceEquality")
    public static Throwable merge(@Nullable Throwable first, Throwable next) {
        if (first == null) {
            return next;
        }
        if (first != next && first.getSuppressed().length < MOST_SUPPRESSED) {
            first.addSuppressed(next);
        }
        return first;
    }

    public static void throwIfAny(@Nullable Throwable failure) {
        if (failure != null) {
            throw rethrow(failure);
        }
    }

    /** Throws it as it is, even if it is checked. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static <T extends Throwable> RuntimeException rethrow(Throwable failure) throws T {
        throw (T) failure;
    }

    public void add(Throwable failure) {
        first = merge(first, failure);
    }

    public void guard(Runnable work) {
        try {
            work.run();
        } catch (Throwable e) {
            add(e);
        }
    }

    public void throwAny() {
        Throwable failure = first;
        first = null;
        throwIfAny(failure);
    }
}
