package quiver.projectiles;

import java.util.Arrays;
import quiver.actions.ActionQueue;
import quiver.actions.Payload;
import quiver.sight.Line;
import quiver.tiles.Tile;
import quiver.world.Prefetcher;

/** What each flying entity needs besides its line, which is its action's payload. */
final class Flights implements Prefetcher {
    /*
     * Three longs an entity:  | ticket of its next step |  | shooter's handle |  | start tile : 32 | steps flown : 32 |
     */
    private static final int STRIDE = 3;
    private static final int TICKET = 0;
    private static final int SHOOTER = 1;
    private static final int PROGRESS = 2;

    private long[] data = {};
    private ProjectileType[] types = {};

    void cover(int entities) {
        data = Arrays.copyOf(data, entities * STRIDE);
        types = Arrays.copyOf(types, entities);
    }

    int capacity() {
        return types.length;
    }

    void begin(int entity, ProjectileType type, long shooter, int start) {
        types[entity] = type;
        data[entity * STRIDE + SHOOTER] = shooter;
        data[entity * STRIDE + PROGRESS] = Payload.of(start, 0);
    }

    ProjectileType type(int entity) {
        return types[entity];
    }

    /** Stale once the flight is over, which the queue can tell. */
    long ticket(int entity) {
        return entity >= 0 && entity < capacity() ? data[entity * STRIDE + TICKET] : ActionQueue.NO_TICKET;
    }

    void setTicket(int entity, long ticket) {
        data[entity * STRIDE + TICKET] = ticket;
    }

    long shooter(int entity) {
        return data[entity * STRIDE + SHOOTER];
    }

    int steps(int entity) {
        return Payload.second(data[entity * STRIDE + PROGRESS]);
    }

    void countStep(int entity) {
        data[entity * STRIDE + PROGRESS]++;
    }

    int x(int entity, long line, int step) {
        return Tile.x(start(entity)) + Line.dx(line, step);
    }

    int y(int entity, long line, int step) {
        return Tile.y(start(entity)) + Line.dy(line, step);
    }

    @Override
    public long prefetch(int[] entities, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            int entity = entities[i];
            sum += data[entity * STRIDE + TICKET] + data[entity * STRIDE + PROGRESS] + (types[entity] == null ? 0 : 1);
        }
        return sum;
    }

    /** Forgets every ticket, since a loaded queue may issue the same ones again. */
    void clear() {
        Arrays.fill(data, 0);
    }

    void setSteps(int entity, int steps) {
        data[entity * STRIDE + PROGRESS] = Payload.of(start(entity), steps);
    }

    int start(int entity) {
        return Payload.first(data[entity * STRIDE + PROGRESS]);
    }
}
