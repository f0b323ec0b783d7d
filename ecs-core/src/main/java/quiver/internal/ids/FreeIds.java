package quiver.internal.ids;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The ids that can be handed out: first those that were freed, in that order as in Artemis, and then new ones. */
public final class FreeIds {
    /** A ring whose length is a power of two. */
    private int[] queue = new int[16];

    private int head;
    private int size;
    private int inUse;

    /** How many ids there are, alive or free. The next new one is this. */
    public int inUse() {
        return inUse;
    }

    public int take() {
        if (size == 0) {
            return inUse++;
        }
        int id = queue[head];
        head = (head + 1) & (queue.length - 1);
        size--;
        return id;
    }

    public void take(int[] ids, int count) {
        int reused = Math.min(count, size);
        int beforeEnd = Math.min(reused, queue.length - head);
        System.arraycopy(queue, head, ids, 0, beforeEnd);
        System.arraycopy(queue, 0, ids, beforeEnd, reused - beforeEnd);
        head = (head + reused) & (queue.length - 1);
        size -= reused;
        for (int i = reused; i < count; i++) {
            ids[i] = inUse++;
        }
    }

    /** The id that {@link #take} will give after so many others, if none is freed meanwhile. */
    public int peek(int ahead) {
        return ahead < size ? queue[(head + ahead) & (queue.length - 1)] : inUse + ahead - size;
    }

    public void addAll(int[] ids, int count) {
        reserve(size + count);
        int tail = (head + size) & (queue.length - 1);
        int beforeEnd = Math.min(count, queue.length - tail);
        System.arraycopy(ids, 0, queue, tail, beforeEnd);
        System.arraycopy(ids, beforeEnd, queue, 0, count - beforeEnd);
        size += count;
    }

    public void reserve(int ids) {
        if (ids > queue.length) {
            queue = Arrays.copyOf(toArray(), Integer.highestOneBit(ids - 1) * 2);
            head = 0;
        }
    }

    /** The freed ids in order. */
    public int[] toArray() {
        return IntStream.range(0, size).map(this::peek).toArray();
    }

    /** Frees every id that has been used, from 0 up. */
    public void rewind() {
        reserve(inUse);
        head = 0;
        size = inUse;
        for (int id = 0; id < size; id++) {
            queue[id] = id;
        }
    }

    /** Takes up this many ids, of which these are free. */
    public void restart(int count, int[] free) {
        inUse = count;
        size = 0;
        addAll(free, free.length);
    }
}
