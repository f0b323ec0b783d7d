package quiver.effects;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * A record for each effect that an entity has. An entity's records form a linked list in the order that the effects were
 * defined, so memory follows the effects in use and not the number defined.
 */
final class ActiveEffects {
    static final int NONE = 0;

    /*
     * | effect : 32 | next record : 32 |  ticket  |  ticks from the next pulse to the end  |  doses  |
     *
     * A record is the index of its first long. Record 0 is never handed out.
     */
    private static final int LONGS = 4;
    private static final int TICKET = 1;
    private static final int AFTER_PULSE = 2;
    private static final int DOSES = 3;

    private long[] records = new long[64 * LONGS];
    private int[] firstByEntity = {};
    private int end = LONGS;
    private int firstFree = NONE;

    void cover(int ids) {
        firstByEntity = IntArrays.ensureCapacity(firstByEntity, ids);
    }

    /** Every entity that has a record is below this. */
    int idsCovered() {
        return firstByEntity.length;
    }

    void reserve(int count) {
        int longs = Math.multiplyExact(Math.addExact(count, 1), LONGS);
        if (longs > records.length) {
            records = Arrays.copyOf(records, longs);
        }
    }

    void clear() {
        Arrays.fill(firstByEntity, NONE);
        end = LONGS;
        firstFree = NONE;
    }

    int first(int entity) {
        return entity >= 0 && entity < firstByEntity.length ? firstByEntity[entity] : NONE;
    }

    int next(int record) {
        return (int) records[record];
    }

    /** The entity's first record whose effect is this one or a later one. */
    int firstFrom(int entity, int effect) {
        int record = first(entity);
        while (record != NONE && effect(record) < effect) {
            record = next(record);
        }
        return record;
    }

    int find(int entity, int effect) {
        int record = firstFrom(entity, effect);
        return record != NONE && effect(record) == effect ? record : NONE;
    }

    int findOrAdd(int entity, int effect) {
        int next = firstFrom(entity, effect);
        if (next != NONE && effect(next) == effect) {
            return next;
        }
        int record = acquire();
        records[record] = (long) effect << 32 | next;
        relink(entity, next, record);
        return record;
    }

    void remove(int entity, int record) {
        relink(entity, record, next(record));
        records[record] = firstFree;
        firstFree = record;
    }

    int effect(int record) {
        return (int) (records[record] >>> 32);
    }

    long ticket(int record) {
        return records[record + TICKET];
    }

    /** Negative if the effect ends before its next pulse, and 0 for one that has no pulses. */
    long afterPulse(int record) {
        return records[record + AFTER_PULSE];
    }

    void setTiming(int record, long ticket, long afterPulse) {
        records[record + TICKET] = ticket;
        records[record + AFTER_PULSE] = afterPulse;
    }

    int doses(int record) {
        return (int) records[record + DOSES];
    }

    void setDoses(int record, int doses) {
        records[record + DOSES] = doses;
    }

    /** Makes the link that leads to one record of an entity's list, or to its end, lead to another. */
    private void relink(int entity, int from, int to) {
        int before = firstByEntity[entity];
        if (before == from) {
            firstByEntity[entity] = to;
            return;
        }
        while (next(before) != from) {
            before = next(before);
        }
        records[before] = (long) effect(before) << 32 | to;
    }

    private int acquire() {
        int record = firstFree;
        if (record != NONE) {
            firstFree = next(record);
            return record;
        }
        if (end == records.length) {
            reserve(2 * (end / LONGS));
        }
        end += LONGS;
        return end - LONGS;
    }
}
