package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * A priority queue of ints for searches whose priorities never fall: a ring of stacks, one for each priority, with a
 * bit for each to skip the empty ones. Adding and taking are constant time. Of equals, the latest comes out first.
 */
final class BucketQueue {
    private static final int END = 0;

    private final int[] tops;
    private final long[] used;
    private final int mask;

    /** An entry is an item and the entry under it. Index 0 is left out to stand for the end of a stack. */
    private int[] entries = new int[256];

    private int entriesEnd = 2;
    private int freed = END;
    private int usedBuckets;
    private long priority;

    /** The span is a power of two from 64 up, and exceeds the difference of any two priorities held together. */
    BucketQueue(int span) {
        tops = new int[span];
        used = new long[span / Long.SIZE];
        mask = span - 1;
    }

    /** Empties the queue, and takes no priority below this one from now on. */
    void restart(long leastPriority) {
        for (int word = bucket(priority) >> 6; usedBuckets > 0; word = (word + 1) & (used.length - 1)) {
            usedBuckets -= Long.bitCount(used[word]);
            for (; used[word] != 0; used[word] &= used[word] - 1) {
                tops[word << 6 | Long.numberOfTrailingZeros(used[word])] = END;
            }
        }
        entriesEnd = 2;
        freed = END;
        priority = leastPriority;
    }

    int room() {
        return entries.length / 2 - 1;
    }

    void reserve(int items) {
        entries = IntArrays.ensureCapacity(entries, 2 * (items + 1));
    }

    boolean isEmpty() {
        return usedBuckets == 0;
    }

    void add(long itemPriority, int item) {
        int entry = freed;
        if (entry == END) {
            entry = newEntry();
        } else {
            freed = entries[entry + 1];
        }
        int bucket = bucket(itemPriority);
        entries[entry] = item;
        entries[entry + 1] = tops[bucket];
        usedBuckets += (int) oneIfEnd(tops[bucket]);
        tops[bucket] = entry;
        used[bucket >> 6] |= 1L << bucket;
    }

    /** Adds at the nearest priority that the queue can hold now. */
    void addClamped(long itemPriority, int item) {
        long ahead = itemPriority - priority;
        add((ahead & ~mask) == 0 ? itemPriority : priority + (ahead < 0 ? 0 : mask), item);
    }

    /** The priority of the item that was last taken. */
    long priority() {
        return priority;
    }

    /** Takes an item of the least priority from a queue that is not empty. */
    int take() {
        int bucket = bucket(priority);
        long ahead = used[bucket >> 6] >>> bucket;
        while (ahead == 0) {
            priority = (priority | 63) + 1;
            ahead = used[bucket(priority) >> 6];
        }
        priority += Long.numberOfTrailingZeros(ahead);
        bucket = bucket(priority);
        int entry = tops[bucket];
        int under = entries[entry + 1];
        tops[bucket] = under;
        used[bucket >> 6] ^= oneIfEnd(under) << bucket;
        entries[entry + 1] = freed;
        freed = entry;
        usedBuckets -= (int) oneIfEnd(under);
        return entries[entry];
    }

    private int newEntry() {
        if (entriesEnd == entries.length) {
            entries = Arrays.copyOf(entries, 2 * entries.length);
        }
        entriesEnd += 2;
        return entriesEnd - 2;
    }

    private int bucket(long anyPriority) {
        return (int) anyPriority & mask;
    }

    private static long oneIfEnd(int entry) {
        return (entry - 1L) >>> 63;
    }
}
