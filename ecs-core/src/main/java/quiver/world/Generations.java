package quiver.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Which ids are alive. An id's generation goes up at birth and again at death, so it is odd just while alive. */
final class Generations {
    private final List<IntConsumer> capacityListeners = new ArrayList<>();
    private int[] generations;
    /** For each free id, how many purges had gone before the one that freed it. */
    private int[] freedAt;

    private int purges;
    private int idsIssued;
    private int aliveCount;

    Generations(int capacity) {
        generations = new int[capacity];
        freedAt = new int[capacity];
    }

    static boolean meansAlive(int generation) {
        return (generation & 1) != 0;
    }

    void born(int entity) {
        if (entity >= idsIssued) {
            issue(entity);
        }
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
        capacityListeners.add(listener);
        listener.accept(capacity());
    }

    /** Notes that the coming purge frees this id. */
    void freed(int entity) {
        freedAt[entity] = purges;
    }

    void countPurge() {
        purges++;
    }

    /** Puts free ids in the order that Artemis will hand them out. */
    void sortByWhenFreed(int[] free) {
        // Differences stay in order when the count of purges wraps around.
        long[] keys = IntStream.of(free)
                .mapToLong(id -> (long) (freedAt[id] - purges) << Integer.SIZE | id)
                .sorted()
                .toArray();
        Arrays.setAll(free, i -> (int) keys[i]);
    }

    int[] living() {
        return IntStream.range(0, idsIssued).filter(this::isAlive).toArray();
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
        aliveCount = (int) IntStream.of(stored).filter(Generations::meansAlive).count();
    }

    IllegalArgumentException notAlive(int entity) {
        return new IllegalArgumentException("Entity " + entity
                + (wasIssued(entity) ? " has been despawned. Test with isAlive()." : " was never created."));
    }

    static IllegalArgumentException deadHandle(long handle) {
        return new IllegalArgumentException(
                Handle.generation(handle) == 0 && handle != Handle.NONE
                        ? handle + " is an entity id, not a handle. Convert it with world.handle()."
                        : "Handle " + Handle.toString(handle)
                                + " names no living entity. Test it with world.resolve().");
    }

    private void issue(int entity) {
        idsIssued = entity + 1;
        if (entity == generations.length) {
            grow(2 * entity);
        }
    }

    private void grow(int capacity) {
        generations = Arrays.copyOf(generations, capacity);
        freedAt = Arrays.copyOf(freedAt, capacity);
        capacityListeners.forEach(listener -> listener.accept(capacity));
    }
}
