package quiver.internal.collections;

/**
 * One thread's scratch space for reading scattered elements of an array, so that they are in the cache. Write all the
 * indexes first, and then read. A processor looks only so far ahead: a loop that does nothing but load has dozens of
 * misses in flight, while one that also works out each index has about four.
 */
public final class Gather {
    /** The most entities of one batch. */
    public static final int MOST_ENTITIES = 128;

    /** How many indexes {@link #setAround} writes, which is the most that an entity has. */
    public static final int AROUND = 6;

    public final int[] indexes = new int[AROUND * MOST_ENTITIES];

    /** For a batch's tiles, or whatever else its indexes come from. */
    public final int[] tiles = new int[MOST_ENTITIES];

    /** Writes one entity's indexes: the left and right ends of the three rows around an element of a grid. */
    public void setAround(int place, int middle, int stride) {
        int[] at = indexes;
        int first = AROUND * place;
        at[first] = middle - stride - 1;
        at[first + 1] = middle - stride + 1;
        at[first + 2] = middle - 1;
        at[first + 3] = middle + 1;
        at[first + 4] = middle + stride - 1;
        at[first + 5] = middle + stride + 1;
    }

    /** Reads the elements at the first so many indexes, and returns something that depends on them all. */
    public long read(int[] array, int count) {
        int[] at = indexes;
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum ^= array[at[i]];
        }
        return sum;
    }

    public long read(long[] array, int count) {
        int[] at = indexes;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum ^= array[at[i]];
        }
        return sum;
    }
}
