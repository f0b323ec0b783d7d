package quiver.actions;

import java.util.Arrays;

/**
 * Every pending action, in 36 bytes each, and the circular lists that they wait in. A list's head is a slot too, so
 * linking and unlinking have no special cases.
 *
 * <pre>
 * links, three ints a slot:  next, previous, generation (odd while pending)
 * data, three longs a slot:  | due : 48 | repeats : 1 | type : 15 |, target, payload
 * </pre>
 *
 * The links are apart from the data so that walking a long list stays in cache.
 */
final class ActionPool {
    static final int NO_SLOT = -1;
    static final int MAX_TYPES = 1 << 15;
    static final long MAX_TIME = (1L << 47) - 1;

    private static final int STRIDE = 3;
    private static final int NEXT = 0;
    private static final int PREVIOUS = 1;
    private static final int GENERATION = 2;
    private static final int STAMP = 0;
    private static final int TARGET = 1;
    private static final int PAYLOAD = 2;
    private static final int DUE_SHIFT = 16;
    private static final int REPEATS = MAX_TYPES;

    private int[] links = {};
    private long[] data = {};
    private int[] periods = {};
    private int firstFree = NO_SLOT;
    private int size;
    private int listHeads;

    int size() {
        return size;
    }

    /** How many actions fit. */
    int capacity() {
        return slotCount() - listHeads;
    }

    int slotCount() {
        return links.length / STRIDE;
    }

    boolean isFull() {
        return firstFree == NO_SLOT;
    }

    void grow(int actions) {
        int first = addSlots(actions);
        for (int slot = first + actions - 1; slot >= first; slot--) {
            links[slot * STRIDE + NEXT] = firstFree;
            firstFree = slot;
        }
    }

    /** Adds empty lists with consecutive heads, and returns the first. */
    int addLists(int count) {
        int first = addSlots(count);
        listHeads += count;
        for (int head = first; head < first + count; head++) {
            join(head, head);
        }
        return first;
    }

    /** Fills a free slot, which is in no list yet. */
    int acquire(long due, int type, long target, long payload) {
        int slot = firstFree;
        firstFree = next(slot);
        links[slot * STRIDE + GENERATION]++;
        data[slot * STRIDE + STAMP] = due << DUE_SHIFT | type;
        data[slot * STRIDE + TARGET] = target;
        data[slot * STRIDE + PAYLOAD] = payload;
        size++;
        return slot;
    }

    /** Frees a slot that is in a list. */
    void release(int slot) {
        unlink(slot);
        links[slot * STRIDE + GENERATION]++;
        links[slot * STRIDE + NEXT] = firstFree;
        firstFree = slot;
        size--;
    }

    boolean isPending(int slot) {
        return (links[slot * STRIDE + GENERATION] & 1) != 0;
    }

    long ticket(int slot) {
        return (long) links[slot * STRIDE + GENERATION] << 32 | slot;
    }

    /** The slot of a pending action's ticket, or {@link #NO_SLOT} for any other long. */
    int slotOf(long ticket) {
        int slot = (int) ticket;
        return slot >= 0 && slot < slotCount() && ticket(slot) == ticket && isPending(slot) ? slot : NO_SLOT;
    }

    int next(int slot) {
        return links[slot * STRIDE + NEXT];
    }

    boolean isEmpty(int head) {
        return next(head) == head;
    }

    void append(int head, int slot) {
        join(links[head * STRIDE + PREVIOUS], slot);
        join(slot, head);
    }

    void unlink(int slot) {
        join(links[slot * STRIDE + PREVIOUS], next(slot));
    }

    /** Moves all of a list that is not empty to the end of another. */
    void appendAll(int head, int otherHead) {
        join(links[head * STRIDE + PREVIOUS], next(otherHead));
        join(links[otherHead * STRIDE + PREVIOUS], head);
        join(otherHead, otherHead);
    }

    long due(int slot) {
        return data[slot * STRIDE + STAMP] >>> DUE_SHIFT;
    }

    void setDue(int slot, long due) {
        data[slot * STRIDE + STAMP] = due << DUE_SHIFT | (data[slot * STRIDE + STAMP] & (REPEATS | (MAX_TYPES - 1)));
    }

    int type(int slot) {
        return (int) data[slot * STRIDE + STAMP] & (MAX_TYPES - 1);
    }

    long target(int slot) {
        return data[slot * STRIDE + TARGET];
    }

    long payload(int slot) {
        return data[slot * STRIDE + PAYLOAD];
    }

    boolean repeats(int slot) {
        return (data[slot * STRIDE + STAMP] & REPEATS) != 0;
    }

    int period(int slot) {
        return repeats(slot) ? periods[slot] : 0;
    }

    // Periods cost 4 more bytes a slot, so a queue that never repeats does not keep them.
    void setPeriod(int slot, int period) {
        if (periods.length == 0) {
            periods = new int[slotCount()];
        }
        periods[slot] = period;
        data[slot * STRIDE + STAMP] |= REPEATS;
    }

    private void join(int slot, int next) {
        links[slot * STRIDE + NEXT] = next;
        links[next * STRIDE + PREVIOUS] = slot;
    }

    private int addSlots(int count) {
        int first = slotCount();
        int length = Math.multiplyExact(first + count, STRIDE);
        long[] longerData = Arrays.copyOf(data, length);
        links = Arrays.copyOf(links, length);
        data = longerData;
        if (periods.length > 0) {
            periods = Arrays.copyOf(periods, first + count);
        }
        return first;
    }
}
