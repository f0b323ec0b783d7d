package quiver.turns;

import quiver.actions.Payload;
import quiver.internal.storage.IdArrays;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.internal.storage.StoredColumns;
import quiver.schema.Holds;
import quiver.world.Prefetcher;

/** Each actor's numbers, side by side so that a turn reads one cache line. */
final class Actors implements Prefetcher {
    /*
     * Two longs an entity:  | ticket of its next turn |  | speed + 1, or 0 if no actor : 32 | energy owed : 32 |
     */
    private static final int STRIDE = 2;

    final RecordTable table = new RecordTable("Actors", Actor.class, TurnSystem.class, new IdArrays(), this::contains);
    final StoredColumns stored = new StoredColumns();

    private long[] data = {};

    Actors() {
        table.arrays.add(new long[STRIDE], grown -> data = grown);
        addStored(
                "speeds",
                new RecordColumn("currentSpeed", int.class, this::speed)
                        .within(0, TurnSystem.MAX_SPEED)
                        .restoredBy(this::restoreSpeed));
        addStored(
                "owed",
                new RecordColumn("energyOwed", int.class, this::owed)
                        .within(0, Integer.MAX_VALUE)
                        .restoredBy((entity, owed) -> set(entity, ticket(entity), speed(entity), (int) owed)));
        addStored(
                "tickets",
                new RecordColumn("nextTurn", long.class, this::ticket)
                        .holding(Holds.TICKETS)
                        .restoredBy((entity, ticket) -> set(entity, ticket, speed(entity), owed(entity))));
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

    /** The energy that its wait does not cover: less than a tick's worth, unless it is frozen. */
    int owed(int entity) {
        return Payload.second(data[entity * STRIDE + 1]);
    }

    void set(int entity, long ticket, int speed, int owed) {
        data[entity * STRIDE] = ticket;
        data[entity * STRIDE + 1] = Payload.of(speed + 1, owed);
    }

    @Override
    public long prefetch(int[] entities, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += ticket(entities[i]);
        }
        return sum;
    }

    private void addStored(String key, RecordColumn column) {
        stored.with(key, table.addColumn(column));
    }

    private void restoreSpeed(int entity, long speed) {
        set(entity, ticket(entity), (int) speed, owed(entity));
        table.updateMarker(entity);
    }
}
