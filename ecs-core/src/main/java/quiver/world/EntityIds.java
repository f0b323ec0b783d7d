package quiver.world;

import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrays;
import quiver.internal.ids.FreeIds;
import quiver.internal.ids.IdSet;

/** The life of each id: it is free, then alive, then despawned until the frame ends, and then free again. */
final class EntityIds {
    final Generations generations;
    final FreeIds free = new FreeIds();
    private final IdSet despawned = new IdSet();
    private final IntBag justDespawned = new IntBag(1);

    EntityIds(Generations generations) {
        this.generations = generations;
        generations.trackCapacity(despawned::cover);
    }

    /** The next id, which is alive from now on. */
    int spawn() {
        int entity = free.take();
        if (entity >= generations.idsIssued()) {
            generations.issue(entity);
        }
        generations.born(entity);
        return entity;
    }

    void spawn(int[] entities, int count) {
        free.take(entities, count);
        while (generations.idsIssued() < free.inUse()) {
            generations.issue(generations.idsIssued());
        }
        generations.born(entities, count);
    }

    /** Despawns those of some ids that are alive, and returns them as a list that is good until the next call. */
    IntBag despawn(int[] entities, int count) {
        if (justDespawned.getCapacity() <= count) {
            justDespawned.ensureCapacity(count + count / 2);
        }
        justDespawned.setSize(generations.died(entities, count, justDespawned.getData()));
        despawned.addAll(justDespawned.getData(), justDespawned.size());
        return justDespawned;
    }

    void despawn(int entity) {
        generations.died(entity);
        despawned.add(entity);
    }

    /** For an id that a snapshot held as despawned. */
    void restoreDespawned(int entity) {
        despawned.add(entity);
    }

    boolean isDespawned(int entity) {
        return despawned.contains(entity);
    }

    boolean anyDespawned() {
        return !despawned.isEmpty();
    }

    int[] despawned() {
        return despawned.toArray();
    }

    /** Takes the despawned, in ascending order, as a list that is good until the next call. They are not free yet. */
    IntBag takeDespawned() {
        return despawned.drain();
    }

    boolean restartIfEmpty() {
        boolean isEmpty = generations.aliveCount() == 0 && despawned.isEmpty();
        if (isEmpty) {
            free.restart(0, IntArrays.EMPTY_ARRAY);
        }
        return isEmpty;
    }

    /** Makes room for this many more to be spawned and despawned within a frame. */
    void reserve(int entities) {
        int highest = entities == 0 ? 0 : Math.max(free.inUse(), free.peek(entities - 1) + 1);
        generations.reserve(highest);
        free.reserve(highest);
        despawned.reserve(highest);
    }
}
