package quiver.internal.ids;

import it.unimi.dsi.fastutil.longs.LongArrays;
import quiver.internal.collections.GrowingLongMap;

/** The living entities that came from another world, and go by the handles that they were born with. */
public final class Immigrants {
    // Every handle() asks whether an entity is one of them, and a bit for each stays in the cache.
    private final IdBits entities = new IdBits();
    private final GrowingLongMap entityByHandle = new GrowingLongMap();
    private long[] handles = {};

    public void add(int entity, long handle) {
        if (entity >= handles.length) {
            handles = LongArrays.grow(handles, entity + 1);
            entities.cover(handles.length);
        }
        handles[entity] = handle;
        entities.add(entity);
        entityByHandle.put(handle, entity);
    }

    public int[] entities() {
        return entities.toArray();
    }

    boolean contains(int entity) {
        return entity < handles.length && entities.contains(entity);
    }

    long handle(int entity) {
        return handles[entity];
    }

    int resolve(long handle) {
        return entityByHandle.isEmpty()
                ? Generations.NO_ENTITY
                : entityByHandle.getOrDefault(handle, Generations.NO_ENTITY);
    }

    void remove(int entity) {
        if (contains(entity)) {
            entities.remove(entity);
            entityByHandle.remove(handles[entity]);
        }
    }

    void clear() {
        entities.clear();
        entityByHandle.clear();
    }
}
