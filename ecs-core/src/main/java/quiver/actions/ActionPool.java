package quiver.actions;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import quiver.internal.ids.IdKeys;
import quiver.world.Handle;

/**
 * Every pending action, in four longs each. A slot is the index of its first long. Slot 0 is never handed out.
 *
 * <pre>
 * | generation, odd while pending : 32 | position in its list, or the next free slot : 32 |
 * | target |
 * | due : 48 | repeats : 1 | type : 15 |
 * | payload |
 * </pre>
 *
 * A ticket is a generation and a slot, encoded as {@link IdKeys} describes.
 */
abstract class ActionPool {
    static final int NO_SLOT = 0;
    static final int MAX_TYPES = 1 << 15;
    static final long MAX_TIME = (1L << 47) - 1;
    static final int SLOT_LONGS = 4;

    // A cancel reads only the first two, which seldom lie in different cache lines.
    private static final int TARGET = 1;
    private static final int STAMP = 2;
    private static final int PAYLOAD = 3;
    private static final long GENERATION_MASK = -1L << 32;
    private static final long ONE_GENERATION = 1L << 32;
    private static final int DUE_SHIFT = 16;
    private static final int REPEATS = MAX_TYPES;

    private long[] slots = new long[SLOT_LONGS];
    private int[] periods = {};
    private int end = SLOT_LONGS;
    private int firstFree = NO_SLOT;
    private int size;
    private long key = IdKeys.forTickets(0);

    long key() {
        return key;
    }

    /** This changes the ticket of every pending action that is not a legacy one. */
    void setKey(long key) {
        this.key = key;
    }

    int size() {
        return size;
    }

    int capacity() {
        return end / SLOT_LONGS - 1;
    }

    /** Every slot is below this. */
    int end() {
        return end;
    }

    boolean isFull() {
        return firstFree == NO_SLOT;
    }

    void growTo(int capacity) {
        int oldEnd = end;
        allocateFor(capacity);
        end = (capacity + 1) * SLOT_LONGS;
        for (int slot = end - SLOT_LONGS; slot >= oldEnd; slot -= SLOT_LONGS) {
            slots[slot] = firstFree;
            firstFree = slot;
        }
    }

    /** Takes the memory to grow to a capacity later. The capacity decides which tickets are issued, and this does not. */
    void allocateFor(int capacity) {
        if (capacity >= slots.length / SLOT_LONGS) {
            slots = Arrays.copyOf(slots, Math.multiplyExact(capacity + 1, SLOT_LONGS));
            periods = periods.length > 0 ? Arrays.copyOf(periods, capacity + 1) : periods;
        }
    }

    /** The tickets that the free slots will have, in the order that they will be used. */
    long[] spareTickets() {
        long[] tickets = new long[capacity() - size];
        for (int i = 0, slot = firstFree; i < tickets.length; slot = position(slot)) {
            tickets[i++] = (nextLife(slots[slot]) | slot) ^ key;
        }
        return tickets;
    }

    /** The next plain ticket that a plain ticket's slot will have. */
    static long ticketAfter(long plain) {
        return plain + 2 * ONE_GENERATION;
    }

    /** Whether these are one plain ticket for each slot of a pool. */
    static boolean canIssue(LongArrayList tickets) {
        long[] plain = tickets.elements();
        int count = tickets.size();
        boolean[] seen = new boolean[count + 1];
        for (int i = 0; i < count; i++) {
            int slot = (int) plain[i];
            int number = slot / SLOT_LONGS;
            if ((plain[i] & ONE_GENERATION) == 0
                    || slot % SLOT_LONGS != 0
                    || number < 1
                    || number > count
                    || seen[number]) {
                return false;
            }
            seen[number] = true;
        }
        return true;
    }

    /** Becomes an empty pool that will issue just these plain tickets, in this order, before it grows. */
    void issueInOrder(LongArrayList tickets) {
        allocateFor(tickets.size());
        end = (tickets.size() + 1) * SLOT_LONGS;
        Arrays.fill(slots, end, slots.length, 0);
        firstFree = NO_SLOT;
        size = 0;
        for (int i = tickets.size() - 1; i >= 0; i--) {
            long ticket = tickets.getLong(i);
            slots[(int) ticket] = ((ticket & GENERATION_MASK) - ONE_GENERATION) | firstFree;
            firstFree = (int) ticket;
        }
    }

    /** The slot that {@link #acquire} will fill. */
    int nextSlot() {
        return firstFree;
    }

    /** Fills a free slot that will be at this position of a list, and returns its ticket. */
    long acquire(int position, long due, int type, long target, long payload) {
        int slot = firstFree;
        long header = slots[slot];
        long generation = nextLife(header);
        slots[slot + PAYLOAD] = payload;
        slots[slot + TARGET] = target;
        slots[slot + STAMP] = due << DUE_SHIFT | type;
        slots[slot] = generation | position;
        firstFree = (int) header;
        size++;
        return (generation | slot) ^ key;
    }

    /** Has a pending action go by the ticket that it had before there were keys. */
    void keepLegacyTicket(int slot) {
        slots[slot] |= IdKeys.LEGACY;
    }

    /** Frees a slot that is in no list. */
    void release(int slot) {
        slots[slot] = ((slots[slot] & GENERATION_MASK) + ONE_GENERATION) | firstFree;
        firstFree = slot;
        size--;
    }

    boolean isPending(int slot) {
        return (slots[slot] & ONE_GENERATION) != 0;
    }

    long ticket(int slot) {
        return IdKeys.encode(plainTicket(slot), key);
    }

    /** The slot of a pending action's ticket, or {@link #NO_SLOT} for any other long. */
    int slotOf(long ticket) {
        // Trying the key first keeps the test for a legacy ticket off the usual path.
        if (isCurrent(ticket ^ key)) {
            return (int) (ticket ^ key);
        }
        return ticket > 0 && isCurrent(ticket ^ IdKeys.LEGACY_KEY) ? (int) ticket : NO_SLOT;
    }

    /** Whether this is the keyed ticket of an action that is pending or has been. */
    boolean issued(long ticket) {
        long plain = IdKeys.decode(ticket, key);
        int slot = slotIn(plain);
        return slot == (int) plain && slot < end() && IdKeys.wasIssued(plain, (int) (slots[slot] >>> 32));
    }

    int position(int slot) {
        return (int) slots[slot];
    }

    void setPosition(int slot, int position) {
        slots[slot] = (slots[slot] & GENERATION_MASK) | position;
    }

    long due(int slot) {
        return slots[slot + STAMP] >>> DUE_SHIFT;
    }

    void setDue(int slot, long due) {
        slots[slot + STAMP] = due << DUE_SHIFT | (slots[slot + STAMP] & (REPEATS | (MAX_TYPES - 1)));
    }

    int type(int slot) {
        return (int) slots[slot + STAMP] & (MAX_TYPES - 1);
    }

    long target(int slot) {
        return slots[slot + TARGET];
    }

    /** A free slot keeps the target that it last had, until this is called. */
    void forgetTarget(int slot) {
        slots[slot + TARGET] = Handle.NONE;
    }

    /** How many slots there is memory for, slot 0 included. */
    int allocatedSlots() {
        return slots.length / SLOT_LONGS;
    }

    long payload(int slot) {
        return slots[slot + PAYLOAD];
    }

    boolean repeats(int slot) {
        return (slots[slot + STAMP] & REPEATS) != 0;
    }

    int period(int slot) {
        return repeats(slot) ? periods[slot / SLOT_LONGS] : 0;
    }

    // Periods cost 4 more bytes a slot, so a queue that never repeats does not keep them.
    void setPeriod(int slot, int period) {
        if (periods.length == 0) {
            periods = new int[slots.length / SLOT_LONGS];
        }
        periods[slot / SLOT_LONGS] = period;
        slots[slot + STAMP] |= REPEATS;
    }

    private boolean isCurrent(long plain) {
        int slot = (int) plain;
        return (plain & (ONE_GENERATION | (SLOT_LONGS - 1))) == ONE_GENERATION
                && slot >= 0
                && slot < slots.length
                && (slots[slot] ^ plain) >>> 32 == 0;
    }

    private long plainTicket(int slot) {
        return (slots[slot] & GENERATION_MASK) | slot;
    }

    private static int slotIn(long plain) {
        return (int) plain & (Integer.MAX_VALUE & -SLOT_LONGS);
    }

    private static long nextLife(long header) {
        return (header + ONE_GENERATION) & (GENERATION_MASK & ~IdKeys.LEGACY);
    }
}
