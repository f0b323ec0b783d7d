package quiver.internal.ids;

import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.BitSet;

/** A set of ids that is emptied in ascending order, at the cost of its members plus one read for every 4,096 ids. */
public final class IdSet {
    private static final int UNROLLED = 4;

    private final IntBag drained = new IntBag(2 * UNROLLED);
    private long[] words = {};
    /** One bit for each word that has a member. */
    private long[] wordsInUse = {};

    /** There are no more members than this, which counts each that was added twice again. */
    private long most;

    public void cover(int capacity) {
        words = Arrays.copyOf(words, capacity / Long.SIZE + 1);
        wordsInUse = Arrays.copyOf(wordsInUse, words.length / Long.SIZE + 1);
    }

    public void add(int id) {
        most++;
        words[id >>> 6] |= 1L << id;
        wordsInUse[id >>> 12] |= 1L << (id >>> 6);
    }

    public void addAll(int[] ids, int count) {
        // Neighbours often share a word, which is then written once.
        for (int i = 0; i < count; ) {
            int word = ids[i] >>> 6;
            long bits = 0;
            for (; i < count && ids[i] >>> 6 == word; i++) {
                bits |= 1L << ids[i];
            }
            words[word] |= bits;
            wordsInUse[word >>> 6] |= 1L << word;
        }
        most += count;
    }

    /** Makes room to {@link #drain} this many. */
    public void reserve(int ids) {
        if (drained.getCapacity() < ids + UNROLLED) {
            // Room beyond the ids that the set covers would never be used.
            long spare = Math.min(ids / 2, Math.max((long) Long.SIZE * words.length - ids, 0));
            drained.ensureCapacity(ids + (int) spare + UNROLLED);
        }
    }

    public int[] toArray() {
        return BitSet.valueOf(words).stream().toArray();
    }

    public boolean contains(int id) {
        return (words[id >>> 6] >>> id & 1) != 0;
    }

    public boolean isEmpty() {
        return most == 0;
    }

    public void clear() {
        for (int group = 0; group < wordsInUse.length; group++) {
            if (wordsInUse[group] != 0) {
                Arrays.fill(words, group << 6, Math.min(words.length, (group + 1) << 6), 0);
                wordsInUse[group] = 0;
            }
        }
        most = 0;
    }

    /** Empties the set into a list, which is good until the next call. */
    public IntBag drain() {
        reserve((int) Math.min(most, (long) Long.SIZE * words.length));
        int[] ids = drained.getData();
        int count = 0;
        for (int group = 0; group < wordsInUse.length; group++) {
            for (long rest = wordsInUse[group]; rest != 0; rest &= rest - 1) {
                count = drainWord(group << 6 | Long.numberOfTrailingZeros(rest), ids, count);
            }
            wordsInUse[group] = 0;
        }
        most = 0;
        drained.setSize(count);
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
