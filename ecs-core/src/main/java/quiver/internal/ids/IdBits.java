package quiver.internal.ids;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A set of ids that come and go one by one, and that is read 64 at a time. Unlike an {@link IdSet}, which is only filled
 * and drained, it keeps an exact count.
 *
 * <p>Bit {@code id % 64} of word {@code id / 64} stands for an id, and bit {@code word % 64} of group {@code word / 64}
 * says whether that word has any member.
 */
public final class IdBits {
    private long[] words = {};
    private long[] groups = {};
    private int count;

    public void cover(int capacity) {
        words = Arrays.copyOf(words, (capacity >> 6) + 1);
        groups = Arrays.copyOf(groups, (capacity >> 12) + 1);
    }

    /** Any int may be asked about. */
    public boolean contains(int id) {
        return (word(id >>> 6) >>> id & 1) != 0;
    }

    public void add(int id) {
        if (!contains(id)) {
            words[id >>> 6] |= 1L << id;
            groups[id >>> 12] |= 1L << (id >>> 6);
            count++;
        }
    }

    public void addAll(int[] ids, int length) {
        for (int i = 0; i < length; i++) {
            add(ids[i]);
        }
    }

    public void remove(int id) {
        if (contains(id)) {
            words[id >>> 6] &= ~(1L << id);
            if (words[id >>> 6] == 0) {
                groups[id >>> 12] &= ~(1L << (id >>> 6));
            }
            count--;
        }
    }

    public void clear() {
        Arrays.fill(words, 0);
        Arrays.fill(groups, 0);
        count = 0;
    }

    public int count() {
        return count;
    }

    /** Beyond the capacity it is 0. */
    public long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    public long wordsInUse(int group) {
        return groups[group];
    }

    public int[] toArray() {
        return BitSet.valueOf(words).stream().toArray();
    }
}
