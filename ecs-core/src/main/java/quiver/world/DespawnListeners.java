package quiver.world;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Those who are told of each despawn. */
final class DespawnListeners {
    private final List<IntConsumer> listeners = new ArrayList<>();
    private final IntArrayList beingAnnounced = new IntArrayList();

    void add(IntConsumer listener) {
        listeners.add(listener);
    }

    boolean isAnnouncing(int entity) {
        return beingAnnounced.contains(entity);
    }

    /** Tells every listener, since some have let go of the entity by the time one throws. Returns what was thrown. */
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Throwable announce(int entity) {
        if (listeners.isEmpty()) {
            return null;
        }
        Throwable failure = null;
        beingAnnounced.push(entity);
        try {
            for (int i = listeners.size() - 1; i >= 0; i--) {
                try {
                    listeners.get(i).accept(entity);
                } catch (Throwable e) {
                    if (failure == null) {
                        failure = e;
                    } else if (failure != e) {
                        failure.addSuppressed(e);
                    }
                }
            }
        } finally {
            beingAnnounced.popInt();
        }
        return failure;
    }
}
