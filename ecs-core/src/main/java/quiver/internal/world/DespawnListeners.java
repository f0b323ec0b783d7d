package quiver.internal.world;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.Listeners;

/** The listeners of despawns, latest first, and the entities whose despawn they are being told of. */
public final class DespawnListeners {
    private final IntArrayList beingAnnounced = new IntArrayList(8);
    private Listeners<IntConsumer> listeners = Listeners.of();

    public void add(IntConsumer listener) {
        listeners = listeners.withAt(0, listener);
    }

    public boolean isEmpty() {
        return listeners.isEmpty();
    }

    public boolean isAnnouncing(int entity) {
        return !beingAnnounced.isEmpty() && beingAnnounced.contains(entity);
    }

    /** Returns the failure so far, for the world to throw once its despawns are complete. */
    @Nullable
    public Throwable announce(int entity, @Nullable Throwable failure) {
        if (listeners.isEmpty()) {
            return failure;
        }
        beingAnnounced.push(entity);
        try {
            return listeners.callEach(IntConsumer::accept, entity, failure);
        } finally {
            beingAnnounced.popInt();
        }
    }
}
