package quiver.internal.world.saving;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * How many worlds save, load and reset one service. A service is any object, so it cannot keep the count itself, and
 * this is the one thing that worlds share. It keeps neither a service nor a world alive, and decides no result.
 */
final class Ownership extends WeakReference<Object> {
    private static final Map<Ownership, Ownership> CLAIMED = new HashMap<>();
    private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();

    private final int hash;
    private final AtomicInteger worlds = new AtomicInteger();

    private Ownership(Object service, @Nullable ReferenceQueue<Object> queue) {
        super(service, queue);
        hash = System.identityHashCode(service);
    }

    static synchronized Ownership claim(Object service) {
        for (Object gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
            CLAIMED.remove(gone);
        }
        Ownership ownership = CLAIMED.computeIfAbsent(new Ownership(service, COLLECTED), key -> key);
        ownership.worlds.incrementAndGet();
        return ownership;
    }

    static synchronized boolean isClaimed(Object service) {
        Ownership ownership = CLAIMED.get(new Ownership(service, null));
        return ownership != null && ownership.worlds.get() > 0;
    }

    void release() {
        worlds.decrementAndGet();
    }

    /** The service, if more than one world owns it. */
    @Nullable
    Object ifShared() {
        return worlds.get() > 1 ? get() : null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        Object service = get();
        return this == other || (other instanceof Ownership that && service != null && that.refersTo(service));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
