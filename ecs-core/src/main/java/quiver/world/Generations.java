package quiver.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import quiver.state.StateHasher;
import quiver.state.Stateful;

/** Which ids are alive. An id's generation goes up at birth and again at death, so it is odd just while alive. */
final class Generations implements Stateful {
    private final List<IntConsumer> capacityListeners = new ArrayList<>();
    private int[] generations;
    private int idsIssued;
    private int aliveCount;

    Generations(int capacity) {
        generations = new int[capacity];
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
        return entity >= 0 && entity < generations.length && (generations[entity] & 1) != 0;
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

    @Override
    public void hashState(StateHasher hasher) {
        for (int entity = 0; entity < idsIssued; entity++) {
            hasher.add(generations[entity]);
        }
    }

    private void issue(int entity) {
        idsIssued = entity + 1;
        if (entity == generations.length) {
            generations = Arrays.copyOf(generations, 2 * entity);
            capacityListeners.forEach(listener -> listener.accept(capacity()));
        }
    }
}
