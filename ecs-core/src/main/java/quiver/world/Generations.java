package quiver.world;

import java.util.Arrays;
import java.util.function.IntConsumer;
import quiver.internal.listeners.Listeners;

/** Which ids are alive. An id's generation goes up at birth and again at death, so it is odd just while alive. */
final class Generations {
    private Listeners<IntConsumer> capacityListeners = Listeners.of();
    private int[] generations;

    private int idsIssued;
    private int aliveCount;

    Generations(int capacity) {
        generations = new int[capacity];
    }

    static boolean meansAlive(int generation) {
        return (generation & 1) != 0;
    }

    /** Makes room for an id that is about to be used, which is at most one above any before. */
    void issue(int entity) {
        idsIssued = Math.max(idsIssued, entity + 1);
        if (entity == generations.length) {
            grow(2 * entity);
        }
    }

    void born(int entity) {
        generations[entity]++;
        aliveCount++;
    }

    void died(int entity) {
        generations[entity]++;
        aliveCount--;
    }

    boolean isAlive(int entity) {
        return entity >= 0 && entity < generations.length && meansAlive(generations[entity]);
    }

    boolean wasIssued(int entity) {
        return entity >= 0 && entity < idsIssued;
    }

    long handle(int entity) {
        return Handle.of(entity, generations[entity]);
    }

    int resolve(long handle) {
        int entity = Handle.entity(handle);
        return isAlive(entity) && generations[entity] == Handle.generation(handle) ? entity : QuiverWorld.NO_ENTITY;
    }

    int idsIssued() {
        return idsIssued;
    }

    int aliveCount() {
        return aliveCount;
    }

    int capacity() {
        return generations.length;
    }

    void trackCapacity(IntConsumer listener) {
        capacityListeners = capacityListeners.with(listener);
        listener.accept(capacity());
    }

    int[] living() {
        return living(generations, idsIssued);
    }

    static int[] living(int[] generations, int count) {
        int[] living = new int[count];
        int found = 0;
        for (int id = 0; id < count; id++) {
            living[found] = id;
            found += generations[id] & 1;
        }
        return Arrays.copyOf(living, found);
    }

    int[] toArray() {
        return Arrays.copyOf(generations, idsIssued);
    }

    void restore(int[] stored) {
        if (stored.length > capacity()) {
            grow(stored.length);
        }
        System.arraycopy(stored, 0, generations, 0, stored.length);
        Arrays.fill(generations, stored.length, capacity(), 0);
        idsIssued = stored.length;
        aliveCount = living().length;
    }

    IllegalArgumentException notAlive(int entity) {
        return new IllegalArgumentException("Entity " + entity
                + (wasIssued(entity) ? " has been despawned. Test with isAlive()." : " was never created."));
    }

    static IllegalArgumentException deadHandle(long handle) {
        return new IllegalArgumentException(
                "Handle " + Handle.toString(handle) + " names no living entity. Test it with world.resolve().");
    }

    private void grow(int capacity) {
        generations = Arrays.copyOf(generations, capacity);
        capacityListeners.callEach(listener -> listener.accept(capacity));
    }
}
