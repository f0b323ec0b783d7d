package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The records of a {@link CellGraph}'s cells, in one array, so that a cell can change its size without allocating. A freed
 * record is reused for the next of its size class. Only one thread writes at a time, and never to a record in use.
 *
 * <pre>
 * size class | n | n entrances | where each one's edges start, and where the last one's end | edges
 * </pre>
 *
 * An edge is {@code cost << 11 | the entrance that it leads to}, counted within the cell.
 */
final class CellStore {
    static final int NONE = 0;

    private static final int TARGET_BITS = 11;
    private static final int MOST_COST = -1 >>> TARGET_BITS;
    private static final int HEADER = 2;
    private static final int LEAST_SPARE = 4096;

    /** Sizes are rounded up to this many bits after the highest. */
    private static final int SIZE_BITS = 2;

    private final int[] firstFree = new int[Integer.SIZE << SIZE_BITS];
    private volatile int[] data = new int[LEAST_SPARE];
    private int end = NONE + 1;

    /** A record in the making: add all its entrances, and then the edges of each in turn. */
    static final class Draft {
        final IntArrayList entrances = new IntArrayList(256);
        private final IntArrayList edgeEnds = new IntArrayList(256);
        private final IntArrayList edges = new IntArrayList(4096);

        void clear() {
            entrances.clear();
            edgeEnds.clear();
            edges.clear();
        }

        void addEdge(int target, long cost) {
            edges.add((int) Math.min(cost, MOST_COST) << TARGET_BITS | target);
        }

        void endEdges() {
            edgeEnds.add(edges.size());
        }
    }

    /** Holds every record added so far. Ask again after a cell may have been built. */
    int[] data() {
        return data;
    }

    static int count(int[] data, int record) {
        return data[record + 1];
    }

    static int entrance(int[] data, int record, int index) {
        return data[record + HEADER + index];
    }

    /** The index of an entrance in a record, or -1. */
    static int indexOf(int[] data, int record, int entrance) {
        int index = count(data, record) - 1;
        while (index >= 0 && entrance(data, record, index) != entrance) {
            index--;
        }
        return index;
    }

    /** Where the edges of an entrance start in the data. They end where those of the next start. */
    static int firstEdge(int[] data, int record, int index) {
        return data[record + HEADER + count(data, record) + index];
    }

    static int target(int edge) {
        return edge & ((1 << TARGET_BITS) - 1);
    }

    static int cost(int edge) {
        return edge >>> TARGET_BITS;
    }

    int add(Draft draft) {
        int count = draft.entrances.size();
        int edgesOffset = HEADER + 2 * count + 1;
        int record = allocate(edgesOffset + draft.edges.size());
        int[] to = data;
        to[record + 1] = count;
        draft.entrances.getElements(0, to, record + HEADER, count);
        for (int i = 0; i <= count; i++) {
            to[record + HEADER + count + i] = record + edgesOffset + (i == 0 ? 0 : draft.edgeEnds.getInt(i - 1));
        }
        draft.edges.getElements(0, to, record + edgesOffset, draft.edges.size());
        return record;
    }

    void free(int record) {
        int[] in = data;
        in[record + 1] = firstFree[in[record]];
        firstFree[in[record]] = record;
    }

    /** Leaves room for cells to grow as the terrain changes. */
    void keepSpareRoom() {
        if (data.length - end < end / 8 + LEAST_SPARE) {
            data = Arrays.copyOf(data, end + end / 4 + 2 * LEAST_SPARE);
        }
    }

    private int allocate(int size) {
        int shift = Math.max(Integer.SIZE - 1 - SIZE_BITS - Integer.numberOfLeadingZeros(size), 0);
        int units = ((size - 1) >> shift) + 1;
        int sizeClass = (shift << SIZE_BITS) + units;
        int record = firstFree[sizeClass];
        if (record != NONE) {
            firstFree[sizeClass] = data[record + 1];
            return record;
        }
        record = end;
        end += units << shift;
        if (end > data.length) {
            data = Arrays.copyOf(data, end + end / 2);
        }
        data[record] = sizeClass;
        return record;
    }
}
