package quiver.index;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;
import quiver.world.QuiverWorld;

/** The closed {@link Hits} of one index. Each thread has its own, so that threads can query at once. */
final class HitsPool {
    private final Despawns despawns = new Despawns();

    @SuppressWarnings("ThreadLocalUsage") // A static one would be shared between worlds.
    private final ThreadLocal<ArrayDeque<Hits>> spareOfThread = ThreadLocal.withInitial(ArrayDeque::new);

    /** Lets open hits check whether any of their entities may have died. */
    static final class Despawns {
        int count;

        // Weak, or a thread's spare hits would keep the whole world for as long as that thread lives.
        private WeakReference<@Nullable QuiverWorld> world = new WeakReference<>(null);

        boolean isAlive(int entity) {
            QuiverWorld watched = world.get();
            return watched != null && watched.isAlive(entity);
        }
    }

    void watch(QuiverWorld world) {
        despawns.world = new WeakReference<>(world);
        world.onDespawn(entity -> despawns.count++);
    }

    Hits borrow() {
        ArrayDeque<Hits> spare = spareOfThread.get();
        Hits hits = spare.isEmpty() ? new Hits(spare, despawns) : spare.pop();
        hits.open();
        return hits;
    }
}
