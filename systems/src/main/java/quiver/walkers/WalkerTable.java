package quiver.walkers;

import quiver.internal.storage.IdArrays;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.tiles.Tile;
import quiver.world.Handle;

/** Each walker's numbers, side by side in a record of ints. The constants are places in the record. */
final class WalkerTable {
    /** The number of its map, or {@link #NONE} if it is no walker. */
    static final int RULE = 0;

    static final int STEP_MILLIS = 1;
    static final int PUSHABLE = 2;
    static final int STATUS = 3;

    /** The goal's tile. For an entity, where that was when the route was found. */
    static final int GOAL = 4;

    static final int RANGE = 5;

    /** Its place in the {@link StepOrder}, or {@link #NONE}. */
    static final int RANK = 6;

    /** When it may next move, as the low bits of the clock. For one that steps on call, 1 if it has moved ahead of its call. */
    static final int BUSY_UNTIL = 7;

    /** The chances that it has let pass since it last stepped along its route. */
    static final int WAITED = 8;

    /** The chances that it has lost since it last looked for a way round traffic. */
    static final int LOST = 9;

    /** Where its stored route starts, or {@link Tile#NONE} if it has none. */
    static final int ROUTE_START = 10;

    static final int ROUTE_LENGTH = 11;

    /** What comes after the stored steps: {@link Routes#END}, {@link Routes#MORE}, or the exit of a portal. */
    static final int AFTER_ROUTE = 12;

    /** Two ints: the handle of the entity that it heads for. */
    private static final int TARGET = 13;

    /** The first of the ints that {@link Routes} packs steps into. */
    static final int ROUTE = 16;

    static final int ROUTE_INTS = 32;
    static final int NONE = -1;

    private static final int STRIDE = ROUTE + ROUTE_INTS;

    final RecordTable table =
            new RecordTable("Walkers", Walker.class, WalkerSystem.class, new IdArrays(), this::contains);

    private int[] data = {};

    WalkerTable() {
        int[] blank = new int[STRIDE];
        blank[RULE] = NONE;
        blank[STEP_MILLIS] = WalkerSystem.ON_CALL;
        blank[PUSHABLE] = 1;
        blank[GOAL] = Tile.NONE;
        blank[RANK] = NONE;
        blank[ROUTE_START] = Tile.NONE;
        table.arrays.add(blank, grown -> data = grown);
    }

    boolean contains(int entity) {
        return entity >= 0 && entity < data.length / STRIDE && get(entity, RULE) != NONE;
    }

    int get(int walker, int field) {
        return data[walker * STRIDE + field];
    }

    void set(int walker, int field, int value) {
        data[walker * STRIDE + field] = value;
    }

    /** Adds to a count, which stops short of overflowing, and returns the sum. */
    int count(int walker, int field, int more) {
        int sum = Math.min(get(walker, field), Integer.MAX_VALUE - more) + more;
        set(walker, field, sum);
        return sum;
    }

    /** A handle, or {@link Handle#NONE}. */
    long target(int walker) {
        return (long) get(walker, TARGET) << Integer.SIZE | Integer.toUnsignedLong(get(walker, TARGET + 1));
    }

    void setTarget(int walker, long handle) {
        set(walker, TARGET, (int) (handle >> Integer.SIZE));
        set(walker, TARGET + 1, (int) handle);
    }

    boolean isWalking(int walker) {
        return get(walker, STATUS) == WalkStatus.WALKING.number();
    }

    boolean isOnCall(int walker) {
        return get(walker, STEP_MILLIS) == WalkerSystem.ON_CALL;
    }

    /** Whether it has had the step that it may take at this time. */
    boolean isBusy(int walker, long time) {
        int until = get(walker, BUSY_UNTIL);
        int left = until - (int) time;
        return isOnCall(walker) ? until != 0 : left > 0 && left <= WalkerSystem.MAX_STEP_MILLIS;
    }

    /** The end of the period, one step long and counted from time 0, in which a time lies. */
    long periodEnd(int walker, long time) {
        int period = get(walker, STEP_MILLIS);
        return (time / period + 1) * period;
    }

    RecordColumn column(String name, int field) {
        return new RecordColumn(name, int.class, walker -> get(walker, field));
    }
}
