package quiver.world;

import org.jspecify.annotations.Nullable;

/** What listeners threw during work that must be finished whatever they do. The first is thrown afterwards. */
final class Failures {
    private static final int MOST_SUPPRESSED = 8;

    private @Nullable Throwable first;

    @SuppressWarnings("ReferenceEquality")
    void add(Throwable failure) {
        if (first == null) {
            first = failure;
        } else if (first != failure && first.getSuppressed().length < MOST_SUPPRESSED) {
            first.addSuppressed(failure);
        }
    }

    void guard(Runnable work) {
        try {
            work.run();
        } catch (Throwable e) {
            add(e);
        }
    }

    void throwAny() {
        Throwable failure = first;
        first = null;
        if (failure != null) {
            throw rethrow(failure);
        }
    }

    /** Throws it as it is, even if it is checked: a listener in Kotlin may throw anything. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    static <T extends Throwable> RuntimeException rethrow(Throwable failure) throws T {
        throw (T) failure;
    }
}
