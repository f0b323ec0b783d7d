package quiver.turns;

import java.util.Arrays;
import java.util.stream.IntStream;
import quiver.actions.ActionQueue;
import quiver.actions.Payload;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.Prefetcher;

/** Each actor's numbers, side by side so that a turn reads one cache line. */
final class Actors implements Prefetcher {
    /*
     * Two longs an entity:  | ticket of its next turn |  | speed + 1, or 0 if no actor : 32 | energy owed : 32 |
     */
    private static final int STRIDE = 2;

    private long[] data = {};

    void cover(int entities) {
        data = Arrays.copyOf(data, entities * STRIDE);
    }

    boolean contains(int entity) {
        return entity >= 0 && entity < data.length / STRIDE && speed(entity) >= 0;
    }

    long ticket(int entity) {
        return data[entity * STRIDE];
    }

    int speed(int entity) {
        return Payload.first(data[entity * STRIDE + 1]) - 1;
    }

    /** The energy that the wait for its next turn does not cover: less than one tick's worth, unless it is frozen. */
    int owed(int entity) {
        return Payload.second(data[entity * STRIDE + 1]);
    }

    void set(int entity, long ticket, int speed, int owed) {
        data[entity * STRIDE] = ticket;
        data[entity * STRIDE + 1] = Payload.of(speed + 1, owed);
    }

    void forget(int entity) {
        set(entity, ActionQueue.NO_TICKET, -1, 0);
    }

    @Override
    public long prefetch(int[] entities, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += ticket(entities[i]);
        }
        return sum;
    }

    int[] entities() {
        return IntStream.range(0, data.length / STRIDE).filter(this::contains).toArray();
    }

    void save(StateWriter out) {
        int[] entities = entities();
        out.putArray("entities", entities)
                .putArray("speeds", IntStream.of(entities).map(this::speed).toArray())
                .putArray("owed", IntStream.of(entities).map(this::owed).toArray())
                .putArray(
                        "tickets",
                        IntStream.of(entities).mapToLong(this::ticket).toArray());
    }

    /** Returns the stored actors. */
    int[] load(StateReader in) {
        int[] entities = in.getEntities("entities");
        int[] speeds = in.getInts("speeds", entities.length, 0, TurnSystem.MAX_SPEED);
        int[] owed = in.getInts("owed", entities.length, 0, Integer.MAX_VALUE);
        long[] tickets = in.getArray("tickets", long[].class, entities.length);
        in.then(() ->
                IntStream.range(0, entities.length).forEach(i -> set(entities[i], tickets[i], speeds[i], owed[i])));
        return entities;
    }
}
