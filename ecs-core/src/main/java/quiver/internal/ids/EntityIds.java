package quiver.internal.ids;

import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** The life of each id: it is free, then alive, then despawned until the frame ends, and then free again. */
public final class EntityIds {
    public final Generations generations;
    public final FreeIds free = new FreeIds();
    private final IdSet despawned = new IdSet();
    private final IntBag justDespawned = new IntBag(1);

    public EntityIds(Generations generations) {
        this.generations = generations;
        generations.trackCapacity(despawned::cover);
    }

    /** The next id, which is alive from now on. */
    public int spawn() {
        int entity = free.take();
        if (entity >= generations.idsIssued()) {
            generations.issue(entity);
        }
        generations.born(entity);
        return entity;
    }

    public void spawn(int[] entities, int count) {
        free.take(entities, count);
        while (generations.idsIssued() < free.inUse()) {
            generations.issue(generations.idsIssued());
        }
        generations.born(entities, count);
    }

    /** Despawns those of some ids that are alive, and returns them as a list that is good until the next call. */
    public IntBag despawn(int[] entities, int count) {
        if (justDespawned.getCapacity() <= count) {
            justDespawned.ensureCapacity(count + count / 2);
        }
        justDespawned.setSize(generations.died(entities, count, justDespawned.getData()));
        despawned.addAll(justDespawned.getData(), justDespawned.size());
        return justDespawned;
    }

    public void despawn(int entity) {
        generations.died(entity);
        despawned.add(entity);
    }

    /** For an id that a snapshot held as despawned. */
    public void restoreDespawned(int entity) {
        despawned.add(entity);
    }

    public boolean isDespawned(int entity) {
        return despawned.contains(entity);
    }

    public boolean anyDespawned() {
        return !despawned.isEmpty();
    }

    public int[] despawned() {
        return despawned.toArray();
    }

    /** Takes the despawned, in ascending order, as a list that is good until the next call. They are not free yet. */
    public IntBag takeDespawned() {
        return despawned.drain();
    }

    public boolean restartIfEmpty() {
        boolean isEmpty = generations.aliveCount() == 0 && despawned.isEmpty();
        if (isEmpty) {
            free.restart(0, IntArrays.EMPTY_ARRAY);
        }
        return isEmpty;
    }

    /** Makes room for this many more to be spawned and despawned within a frame. */
    public void reserve(int entities) {
        int highest = entities == 0 ? 0 : Math.max(free.inUse(), free.peek(entities - 1) + 1);
        generations.reserve(highest);
        free.reserve(highest);
        despawned.reserve(highest);
        justDespawned.ensureCapacity(highest + 1);
    }
}
