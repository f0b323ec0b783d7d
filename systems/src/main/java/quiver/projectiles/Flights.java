package quiver.projectiles;

import quiver.actions.ActionQueue;
import quiver.actions.Payload;
import quiver.internal.ids.IdBits;
import quiver.internal.storage.IdArrays;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.schema.Holds;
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

    final RecordTable table =
            new RecordTable("Flights", InFlight.class, ProjectileSystem.class, new IdArrays(), this::contains);

    /** A bit an entity stays in the cache, so a despawn finds out cheaply. The others' records are stale. */
    private final IdBits flying = new IdBits();

    private long[] data = {};
    private ProjectileType[] types = {};

    Flights() {
        table.arrays.beforeGrowing(flying::cover);
        table.arrays.add(new long[STRIDE], grown -> data = grown);
        table.arrays.add(new ProjectileType[1], grown -> types = grown);
        table.addColumn(new RecordColumn("nextStep", long.class, this::ticket).holding(Holds.TICKETS));
        table.addColumn(new RecordColumn("shooter", long.class, this::shooter).holding(Holds.HANDLES));
        table.addColumn(new RecordColumn("start", int.class, this::start).holding(Holds.TILES));
        table.addColumn(new RecordColumn("steps", int.class, this::steps));
    }

    boolean contains(int entity) {
        return flying.contains(entity);
    }

    int count() {
        return flying.count();
    }

    /** Which of 64 ids are in flight, as in {@link IdBits}. */
    long word(int index) {
        return flying.word(index);
    }

    void begin(int entity, ProjectileType type, long shooter, int start) {
        types[entity] = type;
        data[entity * STRIDE + TICKET] = ActionQueue.NO_TICKET;
        data[entity * STRIDE + SHOOTER] = shooter;
        data[entity * STRIDE + PROGRESS] = Payload.of(start, 0);
        flying.add(entity);
        table.updateMarker(entity);
    }

    /** Does nothing for an entity that is not in flight. */
    void end(int entity) {
        if (contains(entity)) {
            flying.remove(entity);
            table.updateMarker(entity);
        }
    }

    ProjectileType type(int entity) {
        return types[entity];
    }

    long ticket(int entity) {
        return contains(entity) ? data[entity * STRIDE + TICKET] : ActionQueue.NO_TICKET;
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

    void setShooter(int entity, long shooter) {
        data[entity * STRIDE + SHOOTER] = shooter;
    }

    void setProgress(int entity, int start, int steps) {
        data[entity * STRIDE + PROGRESS] = Payload.of(start, steps);
    }

    int start(int entity) {
        return Payload.first(data[entity * STRIDE + PROGRESS]);
    }
}
