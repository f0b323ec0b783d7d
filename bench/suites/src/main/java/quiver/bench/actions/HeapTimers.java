package quiver.bench.actions;

import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;

/** A fastutil heap of due time and payload slot in one long. It is spared keeping ties in order. */
final class HeapTimers extends Timers {
    private static final int SLOT_BITS = 24;

    private final LongHeapPriorityQueue heap;
    private final long[] payloads;
    private int freeSlot;

    HeapTimers(int pending) {
        heap = new LongHeapPriorityQueue(pending);
        payloads = new long[pending];
    }

    @Override
    long schedule(long due, long payload) {
        payloads[freeSlot] = payload;
        heap.enqueue(due << SLOT_BITS | freeSlot);
        return freeSlot++;
    }

    @Override
    boolean cancel(long ticket) {
        throw new UnsupportedOperationException("A heap cannot cancel.");
    }

    @Override
    void fireDue() {
        while (heap.firstLong() >>> SLOT_BITS <= now) {
            freeSlot = (int) heap.dequeueLong() & ((1 << SLOT_BITS) - 1);
            fired(payloads[freeSlot]);
        }
    }
}
