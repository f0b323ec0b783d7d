package quiver.paths;

import static quiver.paths.FieldWindow.oneIfLess;

import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * The cells of a field that wait to be spread from, taken a ring at a time: all that are within one step of the lowest.
 * Picking a ring out of an unsorted list with no branch beats a priority queue while entries wait for few rings. So
 * those that have long to wait are parked at the front of the list, and looked at only now and then.
 *
 * <p>An entry is {@code value << 32 | cell}.
 */
final class Frontier {
    private static final int RINGS_BETWEEN_PARKINGS = 16;

    private long[] entries = {};
    private int size;
    private int parked;

    /** No parked value is below this. */
    private int horizon;

    static long entry(int value, int cell) {
        return (long) value << Integer.SIZE | cell;
    }

    static int valueOf(long entry) {
        return (int) (entry >>> Integer.SIZE);
    }

    static int cellOf(long entry) {
        return (int) entry;
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
        parked = 0;
        horizon = 0;
    }

    /** The list, with room for the caller to write this many more entries from {@link #size} on. */
    long[] withRoomFor(int more) {
        entries = LongArrays.grow(entries, size + more, size);
        return entries;
    }

    /** Takes in the entries that the caller has written. */
    void setSize(int newSize) {
        size = newSize;
    }

    /** The lowest value, or {@link FieldWindow#UNREACHED}. Afterwards none within a step of it is parked. */
    int lowest(int step) {
        int lowest = lowestFrom(parked);
        if (lowest > horizon - step && size > 0) {
            lowest = Math.min(lowest, lowestFrom(0));
            park(lowest + RINGS_BETWEEN_PARKINGS * step);
        }
        return lowest;
    }

    /** Moves the entries below an edge, at most a step above the lowest, to the ring. Returns how many. */
    int take(int edge, long[] ring) {
        long[] list = entries;
        int taken = 0;
        for (int i = parked, end = size; i < end; i++) {
            long entry = list[i];
            ring[taken] = entry;
            list[i - taken] = entry;
            taken += oneIfLess(valueOf(entry), edge);
        }
        size -= taken;
        return taken;
    }

    private int lowestFrom(int start) {
        int lowest = FieldWindow.UNREACHED;
        for (int i = start; i < size; i++) {
            lowest = Math.min(lowest, valueOf(entries[i]));
        }
        return lowest;
    }

    private void park(int newHorizon) {
        long[] list = entries;
        int front = 0;
        for (int i = 0; i < size; i++) {
            long entry = list[i];
            list[i] = list[front];
            list[front] = entry;
            front += 1 - oneIfLess(valueOf(entry), newHorizon);
        }
        parked = front;
        horizon = newHorizon;
    }
}
