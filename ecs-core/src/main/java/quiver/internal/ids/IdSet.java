package quiver.internal.ids;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/** A set of ids that is emptied in ascending order, at the cost of its members plus one read for every 4,096 ids. */
public final class IdSet {
    private static final int UNROLLED = 4;

    private final IntArrayList drained = new IntArrayList(2 * UNROLLED);
    private long[] words = {};
    /** One bit for each word that has a member. */
    private long[] wordsInUse = {};

    private int size;

    public void cover(int capacity) {
        words = Arrays.copyOf(words, capacity / Long.SIZE + 1);
        wordsInUse = Arrays.copyOf(wordsInUse, words.length / Long.SIZE + 1);
    }

    public void add(int id) {
        size += (int) (~words[id >>> 6] >>> id) & 1;
        words[id >>> 6] |= 1L << id;
        wordsInUse[id >>> 12] |= 1L << (id >>> 6);
    }

    public void addAll(int[] ids, int count) {
        for (int i = 0; i < count; i++) {
            add(ids[i]);
        }
    }

    /** Makes room to {@link #drain} this many. */
    public void reserve(int ids) {
        drained.ensureCapacity(Integer.highestOneBit(ids + UNROLLED) * 2);
    }

    public int[] toArray() {
        return BitSet.valueOf(words).stream().toArray();
    }

    public boolean contains(int id) {
        return (words[id >>> 6] >>> id & 1) != 0;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Empties the set into a list, which is good until the next call. */
    public IntArrayList drain() {
        reserve(size);
        drained.size(size);
        int[] ids = drained.elements();
        for (int group = 0, count = 0; count < size; group++) {
            for (long rest = wordsInUse[group]; rest != 0; rest &= rest - 1) {
                count = drainWord(group << 6 | Long.numberOfTrailingZeros(rest), ids, count);
            }
            wordsInUse[group] = 0;
        }
        size = 0;
        return drained;
    }

    // How many ids a word has is unpredictable, so this writes several whether they are there or not.
    private int drainWord(int word, int[] ids, int count) {
        long rest = words[word];
        int end = count + Long.bitCount(rest);
        words[word] = 0;
        do {
            for (int i = 0; i < UNROLLED; i++) {
                ids[count++] = word << 6 | Long.numberOfTrailingZeros(rest);
                rest &= rest - 1;
            }
        } while (rest != 0);
        return end;
    }
}
